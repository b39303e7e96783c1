/* Names from the first GNU runtime. Code compiled for the older GNU ABIs still calls some. */
#ifndef HERALD_RUNTIME_DEPRECATED_H
#define HERALD_RUNTIME_DEPRECATED_H

#include <objc/runtime.h>

OBJC_HEADER_BEGIN

/* The class with this name, found as by objc_getClass; nil if there is none. */
OBJC_EXPORT id objc_lookup_class(const char *name);

/* The class with this name, and its metaclass, for compiled code that relies on its existence. */
OBJC_EXPORT id objc_get_class(const char *name);
OBJC_EXPORT id objc_get_meta_class(const char *name);

/* Steps through all classes. *state starts as null; Nil marks the end. */
OBJC_EXPORT Class objc_next_class(void **state);

/* Posing is not supported: calling this is a fatal error. */
OBJC_EXPORT Class class_pose_as(Class impostor, Class original);

/* The same as method_getNumberOfArguments. */
OBJC_EXPORT unsigned int method_get_number_of_arguments(Method method);

OBJC_HEADER_END

#endif
