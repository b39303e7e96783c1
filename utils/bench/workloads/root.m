// Under GNUstep's ABI, a root that works with the runtime as Foundation's NSObject does. Under
// GCC's, only sends are timed, so it needs no counts.

#include "root.h"

#ifndef __NEXT_RUNTIME__

id objc_autorelease(id object);
id objc_retain_fast_np(id object);
void objc_release_fast_np(id object);

@implementation Root

+ (void)initialize {
}

+ (Class)class {
  return self;
}

+ (instancetype)alloc {
  return class_createInstance(self, 0);
}

+ (instancetype)new {
  return [[self alloc] init];
}

- (instancetype)init {
  return self;
}

- (void)dealloc {
  object_dispose(self);
}

#ifdef __OBJC_GNUSTEP_RUNTIME_ABI__
+ (void)_TrivialAllocInit {
}

- (void)_ARCCompliantRetainRelease {
}

- (instancetype)retain {
  return objc_retain_fast_np(self);
}

- (oneway void)release {
  objc_release_fast_np(self);
}

- (instancetype)autorelease {
  return objc_autorelease(self);
}
#endif

@end

#endif
