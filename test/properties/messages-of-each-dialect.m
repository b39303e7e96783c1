// The accessor functions send the messages that each dialect's original runtime sends.
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/objc-abi.h>
#include <stddef.h>

static char sent[200];
static void note(SEL selector) { strcat(strcat(sent, " "), sel_getName(selector)); }

@interface Value : TestRoot
@end
@implementation Value
- (instancetype)retain {
  note(_cmd);
  return self;
}
- (oneway void)release {
  note(_cmd);
}
- (instancetype)autorelease {
  note(_cmd);
  return self;
}
- (id)copy {
  note(_cmd);
  return self;
}
- (id)copyWithZone:(void *)zone {
  note(_cmd);
  return self;
}
@end

static void report(const char *label) {
  printf("%s:%s\n", label, sent);
  *sent = 0;
}

int main(void) {
  id owner = class_createInstance([TestRoot class], sizeof(id)), value = [Value new];
  ptrdiff_t offset = sizeof(id);
  void *pool = objc_autoreleasePoolPush();
  objc_setProperty(owner, NULL, offset, value, YES, 1);
  report("copy");
  // APPLE: copy: copyWithZone:
  // GCC: copy: copyWithZone:
  // GNUSTEP: copy: copy
  objc_setProperty(owner, NULL, offset, value, YES, 0);
  report("same value");
  // APPLE: same value:
  // GCC: same value:
  // GNUSTEP: same value: retain release
  objc_getProperty(owner, NULL, offset, YES);
  report("atomic get");
  // APPLE: atomic get: retain
  // GCC: atomic get: retain autorelease
  // GNUSTEP: atomic get: retain
  objc_autoreleasePoolPop(pool);

  *sent = 0;
  objc_getProperty(owner, NULL, offset, NO);
  report("nonatomic get");
  // APPLE: nonatomic get:
  // GCC: nonatomic get:
  // GNUSTEP: nonatomic get: retain
  objc_setProperty(nil, NULL, offset, value, YES, 0);
  show("of nil", objc_getProperty(nil, NULL, offset, YES) == nil); // CHECK: of nil: 1
  [owner release];
}
