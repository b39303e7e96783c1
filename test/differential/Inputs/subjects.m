#include "subjects.h"

int returnSeven(id self, SEL sel) { return 7; }

int sendInt(id receiver, SEL sel) {
  return ((int (*)(id, SEL))objc_msg_lookup(receiver, sel))(receiver, sel);
}

Class startClass(Class superclass) { return objc_allocateClassPair(superclass, "Made", 0); }

Class makeClass(Class superclass) {
  Class cls = startClass(superclass);
  objc_registerClassPair(cls);
  return cls;
}

Class ready(Class cls) {
  [(id)cls ready];
  sendInt(class_createInstance(cls, 0), @selector(one));
  return cls;
}

@implementation Root
+ (id)ready {
  return (id)self;
}
- (int)one {
  return 1;
}
@end

@implementation Parent
+ (int)three {
  return 3;
}
- (int)two {
  return 2;
}
- (Point)move:(Point)from by:(in float)step name:(const char *)name {
  return from;
}
- (oneway void)notify:(bycopy id)value into:(out int *)result {
}
@end

@implementation Child
- (int)shadowed {
  return 4;
}
@end

@interface Child (More) <Side>
@end

@implementation Child (More)
- (int)shadowed {
  return 5;
}
- (int)more {
  return 6;
}
@end

@implementation Lazy
+ (void)initialize {
  SAY("initialize");
  class_addMethod(self, NAMED(late), (IMP)returnSeven, "i16@0:8");
}
@end

static BOOL resolve(Class cls, SEL sel) {
  const char *name = sel_getName(sel);
  return !strncmp(name, "add", 3) && class_addMethod(cls, sel, (IMP)returnSeven, "i16@0:8") &&
         !strstr(name, "Quietly");
}

@implementation Resolver
+ (BOOL)resolveInstanceMethod:(SEL)sel {
  SAY("resolveInstanceMethod");
  return resolve(self, sel);
}
+ (BOOL)resolveClassMethod:(SEL)sel {
  SAY("resolveClassMethod");
  return resolve(object_getClass((id)self), sel);
}
@end

#define SAYING(name)                                                                               \
  {                                                                                                \
    SAY(name);                                                                                     \
    return self;                                                                                   \
  }

// clang-format off
@implementation Loud
- (id)retain SAYING("retain")
- (id)autorelease SAYING("autorelease")
- (id)copy SAYING("copy")
- (id)copyWithZone:(void *)zone SAYING("copyWithZone")
- (id)mutableCopyWithZone:(void *)zone SAYING("mutableCopyWithZone")
- (void)release { SAY("release"); }
@end
// clang-format on
