/* Throwing and catching objects. An Objective-C exception is a C++ exception, and unwinds as one.
 */
#ifndef HERALD_OBJC_EXCEPTION_H
#define HERALD_OBJC_EXCEPTION_H

#include <objc/objc.h>

OBJC_HEADER_BEGIN

/* What @throw calls. The object, which may be nil, passes through the preprocessor first. */
OBJC_EXPORT void objc_exception_throw(id exception) OBJC_COLD OBJC_NORETURN;

/* Throws again the exception being handled. Code for GNUstep's ABI passes the unwinder's record as
 * an argument; code for Apple's passes nothing. */
OBJC_EXPORT void objc_exception_rethrow(void) OBJC_COLD OBJC_NORETURN;

/* The compiler brackets a @catch body with these. The first takes the unwinder's record and returns
 * the thrown object. */
OBJC_EXPORT id objc_begin_catch(void *unwindRecord);
OBJC_EXPORT void objc_end_catch(void);

/* Ends the program through std::terminate, as when a cleanup throws during unwinding. */
OBJC_EXPORT void objc_terminate(void) OBJC_COLD OBJC_NORETURN;

/* Each of the three setters returns the function that it replaces. */

/* Sees each object about to be thrown, and returns the one to throw. */
typedef id (*objc_exception_preprocessor)(id exception);
OBJC_EXPORT objc_exception_preprocessor
objc_setExceptionPreprocessor(objc_exception_preprocessor preprocessor);

/* Returns non-zero if a clause that catches this class takes the exception. By default it takes
 * instances of the class and of its subclasses. */
typedef int (*objc_exception_matcher)(Class catchClass, id exception);
OBJC_EXPORT objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher matcher);

/* Called for an object that nothing catches. The program aborts if it returns. */
typedef void (*objc_uncaught_exception_handler)(id exception);
OBJC_EXPORT objc_uncaught_exception_handler
objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler handler);

/* Has handler called if an exception unwinds to the nearest enclosing frame that catches objects.
 * Returns a token for objc_removeExceptionHandler, or 0 if nothing was installed. */
typedef void (*objc_exception_handler)(id unused, void *context);
OBJC_EXPORT uintptr_t objc_addExceptionHandler(objc_exception_handler handler, void *context);

/* Removes a handler that has not run, on the thread that added it. Ignores 0. */
OBJC_EXPORT void objc_removeExceptionHandler(uintptr_t token);

OBJC_HEADER_END

#endif
