// How a question is put. Each runs in a process of its own, so it may crash or change any class.
// These sources are compiled with the original runtime's headers, by GCC for GCC's.

#include <objc/message.h>
#include <objc/runtime.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GNU_LIBOBJC__
#define LIBOBJC2 0
#else
#define LIBOBJC2 1
#endif

/// Runs the statement that follows as one question. Its answer is all that it says.
#define QUESTION(name) for (int isChild = startQuestion(name); isChild; endQuestion())
/// A question that is one expression, and is named by it.
#define ASK(...) QUESTION(#__VA_ARGS__) SAY(__VA_ARGS__)

// clang-format off
#define SAY(...)                                                                                   \
  _Generic((__VA_ARGS__), char *: sayText, const char *: sayText, Class: sayClass,                 \
           SEL: saySelector, Method: sayMethod, Ivar: sayIvar, default: sayNumber)(__VA_ARGS__)
// clang-format on

/// Says the count that the call stores in `count`, and then describe(item) for each item.
#define SAY_LIST(call, describe)                                                                   \
  do {                                                                                             \
    unsigned count = 99, index;                                                                    \
    __typeof__(call) list = call;                                                                  \
    SAY(count);                                                                                    \
    SAY(list ? "list" : "no list");                                                                \
    for (index = 0; list && index < count; index++)                                                \
      SAY(describe(list[index]));                                                                  \
  } while (0)
#define ASK_LIST(call, describe) QUESTION(#call) SAY_LIST(call, describe)

#define CLASS(name) ((Class)objc_getClass(#name))
#define META(name) object_getClass((id)CLASS(name))
#define NEW(name) ((name *)class_createInstance(CLASS(name), 0))
#define NAMED(name) sel_registerName(#name)
#define METHOD(cls, name) class_getInstanceMethod(CLASS(cls), NAMED(name))
#define IVAR(cls, name) class_getInstanceVariable(CLASS(cls), #name)

int startQuestion(const char *name);
void endQuestion(void);

void sayText(const char *text);
void sayNumber(long number);
void sayClass(Class cls);
void saySelector(SEL sel);
void sayMethod(Method method);
void sayIvar(Ivar ivar);

void askAboutClasses(void);
void askAboutMethods(void);
void askAboutObjects(void);
void askAboutProtocols(void);
void askAboutTypes(void);
/// These are the questions that only the one runtime can answer.
void askAboutExtensions(void);
void askAboutOwnership(void);
void askAboutProperties(void);
