// Inside -dealloc, loading or copying a weak reference to the object gives nil.
// RUN: %build && %run %t | %check

#include "test.h"

static id weak;

@interface Thing : TestRoot
@end
@implementation Thing
- (void)dealloc {
  id copy, fresh;
  show("load", objc_loadWeakRetained(&weak) != nil);
  objc_copyWeak(&copy, &weak);
  show("copy", objc_loadWeakRetained(&copy) != nil);
  objc_destroyWeak(&copy);
#ifdef __NEXT_RUNTIME__
  objc_initWeakOrNil(&fresh, self);
#else
  objc_initWeak(&fresh, self);
#endif
  show("new", objc_loadWeakRetained(&fresh) != nil);
  objc_destroyWeak(&fresh);
  [super dealloc];
}
@end

int main(void) {
  id thing = [Thing new];
  objc_storeWeak(&weak, thing);
  [thing release];
  // CHECK: load: 0
  // CHECK: copy: 0
  // CHECK: new: 0
}
