// Code of one ABI can message, retain, weakly refer to, catch and subclass the other ABI's objects.
// DEFINE: %{host} = %clang %s %S/../support/test.m %link -lobjc -o %t
// RUN: %{host} -fobjc-runtime=macosx-10.15
// RUN: %image -fobjc-runtime=gcc && %run %t %t.so | %check
// RUN: %image -fobjc-runtime=gnustep-2.2 && %run %t %t.so | %check
// RUN: %{host} -fobjc-runtime=gnustep-1.9 && %run %t %t.so | %check
// RUN: %{host} -fobjc-runtime=gnustep-2.2
// RUN: %image -fobjc-runtime=macosx-10.15 && %run %t %t.so | %check
// RUN: %image -fobjc-runtime=gcc && %run %t %t.so | %check

#include "test.h"

@protocol Guest
- (long)value;
- (long)use:(id)object;
- (void)fail;
@end

#ifdef PLUGIN
@interface Guest : TestRoot
@end
@implementation Guest
- (long)value {
  return 2;
}
- (long)use:(id)object {
  @try {
    [object fail];
  } @catch (id thrown) {
    return [thrown value];
  }
  return 0;
}
- (void)fail {
  @throw self;
}
- (void)dealloc {
  puts("dealloc");
  [super dealloc];
}
@end
#else
@interface Host : TestRoot
@end
@implementation Host
- (long)value {
  return 1;
}
- (void)fail {
  @throw self;
}
@end

int main(int argc, char **argv) {
  openPlugin(argv[1]);
  id guest = [objc_getClass("Guest") new], weak;
  show("theirs", [guest value]); // CHECK: theirs: 2
  show("ours, caught there", [guest use:[Host new]]); // CHECK: ours, caught there: 1
  @try {
    [guest fail];
  } @catch (id thrown) {
    show("theirs, caught here", [thrown value]); // CHECK: theirs, caught here: 2
  }

  Class subclass = makeSubclass([guest class]);
  addLongMethod(subclass, @selector(value), returnThree);
  show("subclass", [guest use:[subclass new]]); // CHECK: subclass: 3

  objc_initWeak(&weak, objc_retain(guest));
  objc_release(guest);
  show("weak", objc_loadWeakRetained(&weak) == guest); // CHECK: weak: 1
  objc_release(guest);
  objc_release(guest); // CHECK: dealloc
  show("cleared", objc_loadWeakRetained(&weak) == nil); // CHECK: cleared: 1
}
#endif
