// A thread may use GSAutoreleasedBuffer while another is half way through the first call.
// RUN: %build_with_foundation -fno-objc-arc && %run %t | %check

#import "print.h"

static BOOL useBuffer(void) {
  char *buffer = GSAutoreleasedBuffer(100);
  return (uintptr_t)memset(buffer, 1, 100) % 16 == 0;
}

// Base's set-up sends this after it has marked itself as done. Calling back stands in for a thread.
static IMP interrupt(id self, SEL _cmd, SEL sel) {
  static BOOL hasInterrupted;
  if (!hasInterrupted) {
    hasInterrupted = YES;
    useBuffer();
  }
  return class_getMethodImplementation(object_getClass(self), sel);
}

int main(void) {
  @autoreleasepool {
    class_addMethod(object_getClass(NSAutoreleasePool.class), @selector(methodForSelector:),
                    (IMP)interrupt, "^?@::");
    printf("aligned: %d\n", useBuffer()); // CHECK: aligned: 1
  }
}
