// Key paths that depend on one key all follow it to a new object, and dependencies may form a ring.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

@interface Node : NSObject
@property Node *next;
@property int first, second;
@end

@implementation Node
+ (NSSet *)keyPathsForValuesAffectingValueForKey:(NSString *)key {
  NSDictionary *paths = @{
    @"left" : @[ @"next" ],
    @"right" : @[ @"next" ],
    @"sum" : @[ @"left.first", @"right.second" ],
    @"ring" : @[ @"first", @"next.ring" ]
  };
  return [NSSet setWithArray:paths[key] ?: @[]];
}
- (Node *)left {
  return _next;
}
- (Node *)right {
  return _next;
}
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  print(@"%@", path);
}
@end

int main(void) {
  @autoreleasepool {
    Node *node = [Node new], *old = [Node new], *fresh = [Node new];
    node.next = old;
    [node addObserver:node forKeyPath:@"sum" options:0 context:NULL];
    node.next = fresh; // CHECK: sum
    old.first = old.second = 1;
    puts("new object"); // CHECK: new object
    fresh.first = 1; // CHECK: sum
    fresh.second = 1; // CHECK: sum
    [node removeObserver:node forKeyPath:@"sum"];

    fresh.next = node;
    [node addObserver:node forKeyPath:@"ring" options:0 context:NULL];
    fresh.first = 2; // CHECK: ring
    [node removeObserver:node forKeyPath:@"ring"];
    fresh.first = 3;
  }
}
