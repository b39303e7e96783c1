// The core links and runs with Apple's dialect alone.
// REQUIRES: native && apple
// UNSUPPORTED: installed
// DEFINE: %{folder} = %root/build/native/runtime
// RUN: llvm-nm --demangle %{folder}/libherald-core.so > %t.symbols
// RUN: grep herald::apple:: %t.symbols && not grep -E 'herald::(gnu|gnustep|gcc)::' %t.symbols
// RUN: %clang %s %support -fuse-ld=lld -L%{folder} -Wl,-rpath,%{folder} -lherald-core -o %t
// RUN: %run %t | %check

#include "test.h"

@interface Thing : NSObject
@end
@implementation Thing
+ (void)load {
  puts("load"); // CHECK: load
}
- (void)dealloc {
  puts("dealloc");
  [super dealloc];
}
@end

int main(void) {
  id weak;
  @autoreleasepool {
    id thing = [[Thing new] autorelease];
    objc_initWeak(&weak, thing);
    @try {
      @throw thing;
    } @catch (Thing *caught) {
      show("caught", [caught class]); // CHECK: caught: Thing
    }
  } // CHECK: dealloc
  show("cleared", weak == nil); // CHECK: cleared: 1
}
