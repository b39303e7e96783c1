// Literals, subscripts, fast enumeration, blocks and NSLog work with Foundation's classes.
// RUN: %build_with_foundation && %run %t 2>&1 | %check

#import "print.h"

int main(void) {
  @autoreleasepool {
    NSLog(@"logged %@ and %@", @"text", @42); // CHECK: {{.*}} logged text and 42
    NSArray *words = @[ @"pear", @"fig", @"a rather long banana" ];
    NSMutableDictionary *lengths = [@{} mutableCopy];
    for (NSString *word in words)
      lengths[word] = @(word.length);
    print(@"lengths: %@ %@", lengths[words[1]], lengths[words[2]]); // CHECK: lengths: 3 20

    NSArray *sorted = [words sortedArrayUsingComparator:^(NSString *one, NSString *other) {
      return [lengths[one] compare:lengths[other]];
    }];
    print(@"sorted: %@", joined(sorted)); // CHECK: sorted: fig pear a rather long banana
    print(@"numbers: %@", joined(@[ @1, @2.5, @YES, @(1L << 62) ]));
    // CHECK: numbers: 1 2.5 1 4611686018427387904

    int visits = 0;
    for (id each in @[])
      visits += each != nil;
    for (id each in @{})
      visits += each != nil;
    print(@"empty: %d %lu %@ %d %d", visits, @[].count, @{}[@"key"], [@[] isEqual:[NSArray array]],
          [@{} isEqual:[NSDictionary dictionary]]); // CHECK: empty: 0 0 (null) 1 1
    print(@"grown: %@", joined([@[] arrayByAddingObject:@"one"])); // CHECK: grown: one

    NSArray *blocks = @[ ^{
      return visits + 7;
    } ];
    print(@"block: %d %d", ((int (^)(void))blocks[0])(), [blocks[0] isKindOfClass:NSObject.class]);
    // CHECK: block: 7 1

    __weak id weak;
    @autoreleasepool {
      NSArray *owner = [NSArray arrayWithObject:[NSObject new]];
      weak = owner[0];
      print(@"owned: %d", weak != nil); // CHECK: owned: 1
    }
    print(@"released: %d", weak == nil); // CHECK: released: 1
  }
}
