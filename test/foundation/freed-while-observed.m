// An object may be freed while it is observed, and its observations then end.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

@interface Node : NSObject
@property Node *next;
@property(weak) Node *previous;
@property int value;
@end

@implementation Node
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  print(@"%@ changed", path);
}
@end

int main(void) {
  @autoreleasepool {
    Node *observer = [Node new], *child = [Node new];
    __weak Node *freed;
    @autoreleasepool {
      Node *parent = [Node new];
      freed = parent;
      parent.next = child;
      child.next = [Node new];
      [parent addObserver:observer forKeyPath:@"next.value" options:0 context:NULL];
      [parent addObserver:observer forKeyPath:@"next.next.value" options:0 context:NULL];
      child.value = 1; // CHECK: next.value changed
    }
    child.value = 2;
    child.next.value = 2;
    print(@"freed: %d", freed == nil); // CHECK: freed: 1

    // An object in the middle of a path may go first.
    @autoreleasepool {
      Node *middle = [Node new];
      child.previous = middle;
      [child addObserver:observer forKeyPath:@"previous.value" options:0 context:NULL];
      middle.value = 3; // CHECK: previous.value changed
    }
    [child removeObserver:observer forKeyPath:@"previous.value"];
    print(@"removed"); // CHECK: removed
  }
}
