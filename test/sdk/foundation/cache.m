// A cache keeps to its limits by dropping what was used least recently.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs && %run %t | %check

#import "print.h"

@interface Listener : NSObject <NSCacheDelegate>
@end

@implementation Listener
- (void)cache:(NSCache *)cache willEvictObject:(id)object {
  print(@"evicted %@", object);
}
@end

int main(void) {
  @autoreleasepool {
    NS_VALID_UNTIL_END_OF_SCOPE Listener *listener = [Listener new];
    NSCache<NSString *, NSNumber *> *cache = [NSCache new];
    cache.delegate = listener;
    cache.countLimit = 2;
    [cache setObject:@1 forKey:@"a" cost:5];
    [cache setObject:@2 forKey:@"b"];
    [cache objectForKey:@"a"];
    [cache setObject:@3 forKey:@"c" cost:5]; // CHECK: evicted 2
    cache.totalCostLimit = 9; // CHECK: evicted 1
    [cache setObject:@4 forKey:@"c" cost:9]; // CHECK: evicted 3
    print(@"%@ %@", [cache objectForKey:@"a"], [cache objectForKey:@"c"]); // CHECK: (null) 4
    [cache removeAllObjects]; // CHECK: evicted 4
  }
}
