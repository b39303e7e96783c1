// The shortcuts for NSObject's methods notice overrides, and swizzling of NSObject itself.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

@interface Plain : NSObject
@end
@implementation Plain
@end

@interface Custom : NSObject
@end
@implementation Custom
+ (instancetype)allocWithZone:(struct _NSZone *)zone {
  printf(" zone");
  return [super allocWithZone:zone];
}
- (instancetype)init {
  printf(" init");
  return self;
}
- (instancetype)autorelease {
  printf(" autorelease");
  return self;
}
- (Class)class {
  return [NSObject class];
}
- (BOOL)isKindOfClass:(Class)cls {
  return NO;
}
- (BOOL)respondsToSelector:(SEL)selector {
  return NO;
}
@end

static void use(Class cls) {
  printf("%s:", class_getName(cls));
  objc_alloc(cls);
  objc_allocWithZone(cls);
  objc_opt_new(cls);
  id object = objc_autorelease(objc_retain(objc_alloc_init(cls)));
  printf(" %s %d %d %d\n", class_getName(objc_opt_class(object)), objc_opt_self(object) == object,
         objc_opt_isKindOfClass(object, [NSObject class]),
         objc_opt_respondsToSelector(object, @selector(hash)));
}

static id loudRetain(id self, SEL _cmd) {
  printf(" retain");
  return self;
}

static id loudAlloc(Class self, SEL _cmd) {
  printf(" alloc");
  return class_createInstance(self, 0);
}

int main(void) {
  @autoreleasepool {
    use([Plain class]); // CHECK: Plain: Plain 1 1 1
    use([Custom class]);
    // CHECK: Custom: zone zone zone init zone init autorelease NSObject 1 0 0

    Class root = [NSObject class];
    method_setImplementation(class_getInstanceMethod(root, @selector(retain)), (IMP)loudRetain);
    method_setImplementation(class_getClassMethod(root, @selector(alloc)), (IMP)loudAlloc);
    use([Plain class]); // CHECK: Plain: alloc alloc alloc retain Plain 1 1 1
  }
}
