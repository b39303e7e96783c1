/* GNUstep's feature tests. A macro says that the headers know a feature; objc_test_capability says
 * whether the loaded runtime has it. */
#ifndef HERALD_CAPABILITIES_H
#define HERALD_CAPABILITIES_H

#include <objc/objc-api.h>

#define OBJC_CAP_EXCEPTIONS 0                        /* @try and @throw */
#define OBJC_CAP_SYNCRONIZE 1                        /* @synchronized (GNUstep's spelling) */
#define OBJC_CAP_PROPERTIES 2                        /* synthesized accessors */
#define OBJC_CAP_PROPERTY_INTROSPECTION 3            /* the property_ functions */
#define OBJC_CAP_OPTIONAL_PROTOCOLS 4                /* @optional */
#define OBJC_CAP_NONFRAGILE_IVARS 5                  /* ivar offsets fixed at load time */
#define OBJC_CAP_TYPE_DEPENDENT_DISPATCH 6           /* a selector's types affect lookup */
#define OBJC_CAP_LOW_MEMORY 7                        /* a build that trades speed for space */
#define OBJC_DEVELOPER_MODE 8                        /* objc_setDeveloperMode_np */
#define OBJC_UNIFIED_EXCEPTION_MODEL 9               /* C++ can catch objects */
#define OBJC_CAP_REGISTERED_COMPATIBILITY_ALIASES 10 /* class_registerAlias_np */
#define OBJC_CAP_ARC 11                              /* <objc/objc-arc.h> */
#define OBJC_CAP_GARBAGE_COLLECTION 12               /* a collector */
#define OBJC_CAP_ASSOCIATED_REFERENCES 13            /* objc_setAssociatedObject */
#define OBJC_CAP_SMALL_OBJECTS 14                    /* objc_registerSmallObjectClass_np */
#define OBJC_CAP_PROTOTYPES 15                       /* object_addMethod_np, object_clone_np */
#define OBJC_ARC_AUTORELEASE_DEBUG 16                /* objc_arc_autorelease_count_np */
#define OBJC_CAP_TRACING 17                          /* objc_registerTracingHook */

/* 1 if the runtime has the feature. 0 if it lacks it or does not know the number. */
OBJC_EXPORT int objc_test_capability(int capability);

/* At file scope, ends the program at startup if a feature is missing. Needs <stdio.h> and
 * <stdlib.h>. */
#define OBJC_REQUIRE_CAPABILITY(capability)                                                        \
  __attribute__((__constructor__)) static void objc_require_##capability(void) {                   \
    if (objc_test_capability(capability))                                                          \
      return;                                                                                      \
    fputs("this program needs an Objective-C runtime with " #capability "\n", stderr);             \
    exit(EXIT_FAILURE);                                                                            \
  }

#endif
