// A thread may parse a range or a point while another is making the first such call.
// RUN: %build_with_foundation && %run %t point | %check
// RUN: %run %t archive | %check
// Under Apple's ABI, ranges are read with nothing to set up.
// RUN: %if gnustep %{ %run %t range | %check %}
// CHECK-COUNT-2: 4

#import "print.h"
#import <pthread.h>
#import <unistd.h>

static const char *kind;
static NSData *archive;
static pthread_t second;

static void *readFour(void *unused) {
  @autoreleasepool {
    if (strcmp(kind, "range") == 0)
      print(@"%lu", NSRangeFromString(@"{location=3, length=4}").length);
    else if (strcmp(kind, "point") == 0)
      print(@"%g", NSPointFromString(@"{3, 4}").y);
    else
      print(
          @"%g",
          [[[NSKeyedUnarchiver alloc] initForReadingWithData:archive] decodePointForKey:@"root"].y);
  }
  return NULL;
}

// The first call's set-up sends this half way through.
static IMP startSecondThread(Class self, SEL _cmd, SEL sel) {
  if (!second) {
    pthread_create(&second, NULL, readFour, NULL);
    usleep(100000);
  }
  return class_getMethodImplementation(self, sel);
}

int main(int argc, char **argv) {
  kind = argv[1];
  @autoreleasepool {
    archive = [NSKeyedArchiver archivedDataWithRootObject:@"{3, 4}"];
  }
  class_addMethod(object_getClass(NSScanner.class), @selector(instanceMethodForSelector:),
                  (IMP)startSecondThread, "^?@::");
  readFour(NULL);
  return pthread_join(second, NULL);
}
