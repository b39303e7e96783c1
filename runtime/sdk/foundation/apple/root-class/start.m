// Foundation starts when it is loaded, since NSObject may have had its +initialize long before.
// EXTENDS: NSObject.m
// WRAPS: +[NSObject initialize] +[NSObject allocWithZone:] -[NSObject autorelease]
// WRAPS: -[NSObject dealloc] +[NSObject enableDoubleReleaseCheck:] GSMakeZombie
// WRAPS: objc_enumerationMutation

#import "lifetimes.h"

static void useBasesMethod(Class cls, SEL sel, SEL basesSel) {
  class_replaceMethod(cls, sel, class_getMethodImplementation(cls, basesSel), NULL);
}

static void useBasesLifetimeMethods(void) {
  Class root = [NSObject class];
  useBasesMethod(object_getClass(root), @selector(allocWithZone:), @selector(base_allocWithZone:));
  useBasesMethod(root, @selector(autorelease), @selector(base_autorelease));
  useBasesMethod(root, @selector(dealloc), @selector(base_dealloc));
}

void HeraldWatchLifetimes(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, useBasesLifetimeMethods);
}

// As on a Mac, a zombie has let go of its ivars, its associations and its weak references.
static void GSMakeZombie(NSObject *object, Class cls) {
  objc_destructInstance(object);
  base_GSMakeZombie(object, cls);
}

@implementation NSObject (HeraldStart)

// A category's +load follows those of all the classes, which set up the small objects.
+ (void)load {
  objc_setEnumerationMutationHandler(base_objc_enumerationMutation);
  [self base_initialize];
  if (NSZombieEnabled)
    HeraldWatchLifetimes();
}

+ (void)enableDoubleReleaseCheck:(BOOL)isEnabled {
  if (isEnabled)
    HeraldWatchLifetimes();
  [self base_enableDoubleReleaseCheck:isEnabled];
}

@end
