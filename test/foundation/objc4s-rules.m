// Under Apple's ABI, Foundation's objects keep objc4's rules.
// REQUIRES: apple
// RUN: %build_with_foundation -fno-objc-arc -fobjc-weak && %run %t | %check

#import "mortal.h"
#import <objc/objc-arc.h>

@interface Odd : NSObject {
  char _byte;
}
@end

@implementation Odd
- (void)dealloc {
  [NSNotificationCenter.defaultCenter addObserver:self
                                         selector:@selector(self)
                                             name:nil
                                           object:nil];
  [super dealloc];
}
@end

@interface Proxy : NSProxy
@end

@implementation Proxy
@end

// Leaves on the stack what looks like a packed isa with a wild class.
static __attribute__((noinline)) void soilTheStack(void) {
  volatile char bytes[1 << 15];
  for (size_t index = 0; index < sizeof bytes; ++index)
    bytes[index] = 0x7f;
}

int main(int argc, char **argv) {
  @autoreleasepool {
    NSMutableArray *array = [NSMutableArray new];
    print(@"packed: %d", *(Class *)array != object_getClass(array)); // CHECK: packed: 1
    __weak id weak = array;
    print(@"holds the object: %d", *(void **)(void *)&weak == array); // CHECK: holds the object: 1
    print(@"size: %zu", class_getInstanceSize(Odd.class)); // CHECK: size: 16
    print(@"measured: %lu", [[[Odd new] autorelease] sizeOfInstance]); // CHECK: measured: 16
    print(@"conforms: %d %d", class_conformsToProtocol(NSMutableArray.class, @protocol(NSCopying)),
          [NSMutableArray conformsToProtocol:@protocol(NSCopying)]);
    // CHECK: conforms: 0 1

    id block = ^{
      return argc;
    };
    print(@"stays: %d %d", objc_retain(block) == block,
          [block performSelector:@selector(retain)] == block);
    // CHECK: stays: 1 1

    Mortal *shared = [[newMortal(3) retain] retain];
    id copy = NSCopyObject(shared, 0, NULL);
    print(@"copy: %@, owners: %lu", copy, [copy retainCount]); // CHECK: copy: 3, owners: 1

    id proxy = [Proxy alloc];
    @autoreleasepool {
      weak = proxy;
      print(@"weak proxy: %d", weak == proxy); // CHECK: weak proxy: 1
    }
    [proxy release];
    print(@"then: %d", weak == nil); // CHECK: then: 1

    soilTheStack();
    print(@"%s", "formatted"); // CHECK: formatted

    NSError **noError = nil;
    print(@"%d", noError == NULL); // CHECK: 1
  }
}
