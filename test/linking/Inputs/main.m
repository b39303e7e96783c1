// Uses each kind of metadata that a linker could lose, move or duplicate.

#include "base.h"

@interface Derived : Base {
@public
  long own;
}
@end

@implementation Derived
+ (void)load {
  puts("load Derived");
}
- (long)value {
  return 10 + [super value];
}
@end

@implementation Base (Extra)
- (long)extra {
  return 2;
}
@end

@implementation Derived (Loading)
+ (void)load {
  puts("load category");
}
@end

int main(void) {
  // CHECK: load Base
  // CHECK: load Derived
  // CHECK: load category
  Derived *object = [Derived new];
  object->own = 1000;
  show("super send", [object value]); // CHECK: super send: 11
  show("hidden ivars", [object sumOfHidden]); // CHECK: hidden ivars: 15
  show("category", [object extra]); // CHECK: category: 2
  show("by name", [[objc_getClass("Unnamed") new] value]); // CHECK: by name: 3
  show("selector", sel_isEqual([Base valueSelector], @selector(value))); // CHECK: selector: 1
  show("protocol", protocol_isEqual([Base valuedProtocol], @protocol(Valued)));
  // CHECK: protocol: 1

  @try {
    @throw object;
  } @catch (Base *thrown) {
    show("caught", [thrown class]); // CHECK: caught: Derived
  }

  long (^block)(void) = Block_copy(^{
    return object->own;
  });
  show("block", block()); // CHECK: block: 1000
  Block_release(block);
}
