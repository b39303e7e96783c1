// Lookups by name, and the questions that Foundation asks about classes.

#include "crowd.h"

#include <string.h>

@protocol Inherited
@end

@protocol Adopted <Inherited>
@end

@protocol Unrelated
@end

@interface Reflected : Crowd <Adopted>
@property(nonatomic) long width, height, depth, weight, colour, count;
@end

@implementation Reflected
@end

static Class reflected(void) { return object_getClass([Reflected new]); }

// The argument is opaque in case a header calls the function pure.
#define TIME_LOOKUP(argument, lookup, expected)                                                    \
  REPEAT {                                                                                         \
    OPAQUE(argument);                                                                              \
    CHECK((lookup) == (expected));                                                                 \
  }

WORKLOAD(classByName) {
  Class cls = reflected();
  const char *name = "Reflected";
  TIME_LOOKUP(name, (Class)objc_getClass(name), cls)
}

WORKLOAD(selectorByName) {
  const char *name = "setHeight:";
  SEL selector = sel_registerName(name);
  CHECK(sel_isEqual(selector, @selector(setHeight:)));
  TIME_LOOKUP(name, sel_registerName(name), selector)
}

WORKLOAD(protocolByName) {
  const char *name = "Adopted";
  Protocol *protocol = objc_getProtocol(name);
  CHECK(protocol_isEqual(protocol, @protocol(Adopted)));
  TIME_LOOKUP(name, objc_getProtocol(name), protocol)
}

WORKLOAD(ivarByName) {
  Class cls = reflected();
  const char *name = "_weight";
  Ivar ivar = class_getInstanceVariable(cls, name);
  CHECK(ivar && strcmp(ivar_getName(ivar), name) == 0);
  TIME_LOOKUP(name, class_getInstanceVariable(cls, name), ivar)
}

WORKLOAD(propertyByName) {
  Class cls = reflected();
  const char *name = "weight";
  objc_property_t property = class_getProperty(cls, name);
  CHECK(property && strcmp(property_getName(property), name) == 0);
  TIME_LOOKUP(name, class_getProperty(cls, name), property)
}

WORKLOAD(inheritedMethod) {
  Class cls = reflected();
  SEL selector = @selector(step12:);
  Method method = class_getInstanceMethod(cls, selector);
  CHECK(method && sel_isEqual(method_getName(method), selector));
  TIME_LOOKUP(cls, class_getInstanceMethod(cls, selector), method)
}

WORKLOAD(implementation) {
  Class cls = reflected();
  SEL selector = @selector(step12:);
  IMP imp = method_getImplementation(class_getInstanceMethod(cls, selector));
  CHECK(imp != NULL);
  TIME_LOOKUP(cls, class_getMethodImplementation(cls, selector), imp)
}

WORKLOAD(nameOfSelector) {
  SEL selector = @selector(setHeight:);
  const char *name = sel_getName(selector);
  CHECK(strcmp(name, "setHeight:") == 0);
  TIME_LOOKUP(selector, sel_getName(selector), name)
}

WORKLOAD(responds) {
  Class cls = reflected();
  TIME_LOOKUP(cls, class_respondsToSelector(cls, @selector(step12:)), YES)
}

WORKLOAD(doesNotRespond) {
  Class cls = reflected();
  TIME_LOOKUP(cls, class_respondsToSelector(cls, @selector(unknown)), NO)
}

WORKLOAD(conforms) {
  Class cls = reflected();
  TIME_LOOKUP(cls, class_conformsToProtocol(cls, @protocol(Inherited)), YES)
}

WORKLOAD(doesNotConform) {
  Class cls = reflected();
  TIME_LOOKUP(cls, class_conformsToProtocol(cls, @protocol(Unrelated)), NO)
}

WORKLOAD(classByNameAmongMany) {
  long count = bench->operations = bench->size;
  Name *names = makeNames(count, "");
  Class *classes = allocateArray(count, sizeof(Class));
  for (long i = 0; i < count; i++)
    classes[i] = makeEmptyClass(names[i]);
  REPEAT {
    for (long i = 0; i < count; i++)
      CHECK((Class)objc_getClass(names[i]) == classes[i]);
  }
}

WORKLOAD(selectorByNameAmongMany) {
  long count = bench->operations = bench->size;
  Name *names = makeNames(count, ":");
  SEL *selectors = allocateArray(count, sizeof(SEL));
  for (long i = 0; i < count; i++) {
    selectors[i] = sel_registerName(names[i]);
    CHECK(strcmp(sel_getName(selectors[i]), names[i]) == 0);
  }
  REPEAT {
    for (long i = 0; i < count; i++)
      CHECK(sel_registerName(names[i]) == selectors[i]);
  }
}
