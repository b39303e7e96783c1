// class_respondsToSelector runs +initialize only in GCC's dialect, whose class_getInstanceMethod
// also asks the resolver each time.
// RUN: %build && %run %t | %check

#include "test.h"

static int questions;

@interface Resolver : TestRoot
@end
@implementation Resolver
+ (BOOL)resolveInstanceMethod:(SEL)sel {
  questions += sel_isEqual(sel, @selector(absent));
  return NO;
}
@end

@interface Lazy : TestRoot
@end
@implementation Lazy
+ (void)initialize {
  addLongMethod(self, @selector(late), returnOne);
}
@end

int main(void) {
  show("late", class_respondsToSelector(objc_getClass("Lazy"), @selector(late)));
  // APPLE: late: 0
  // GNUSTEP: late: 0
  // GCC: late: 1

  class_getInstanceMethod([Resolver class], @selector(absent));
  class_getInstanceMethod([Resolver class], @selector(absent));
  show("questions", questions);
  // APPLE: questions: 1
  // GNUSTEP: questions: 1
  // GCC: questions: 2
}
