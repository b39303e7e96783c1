// An ordered set answers as an array of its objects would.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs && %run %t | %check

#import "print.h"

static void show(NSOrderedSet *set) { print(@"%@", joined(set.array)); }

// The set alone owns these.
static NSMutableOrderedSet *letters(void) {
  NSMutableOrderedSet *set = [NSMutableOrderedSet new];
  @autoreleasepool {
    for (char letter = 'a'; letter <= 'e'; ++letter)
      [set addObject:[NSMutableString stringWithFormat:@"%c", letter]];
  }
  return set;
}

int main(void) {
  @autoreleasepool {
    NSMutableIndexSet *ends = [NSMutableIndexSet indexSetWithIndex:0];
    [ends addIndex:2];
    NSMutableOrderedSet *set = letters();
    show([NSOrderedSet orderedSetWithOrderedSet:set
                                          range:NSMakeRange(1, 2)
                                      copyItems:YES]); // CHECK: b c
    show([set valueForKey:@"uppercaseString"]); // CHECK: A B C D E
    print(@"%d %d", [set isSubsetOfOrderedSet:set.reversedOrderedSet],
          [set isEqual:set.reversedOrderedSet]); // CHECK: 1 0
    [set enumerateObjectsAtIndexes:ends
                           options:NSEnumerationReverse
                        usingBlock:^(id letter, NSUInteger index, BOOL *stop) {
                          print(@"%@ at %lu", letter, index); // CHECK: c at 2
                        }]; // CHECK: a at 0
    print(@"%lu", [set indexOfObjectWithOptions:NSEnumerationReverse
                                    passingTest:^BOOL(id letter, NSUInteger index, BOOL *stop) {
                                      return [letter compare:@"e"] < 0;
                                    }]); // CHECK: 3
    NSComparator compare = ^(id first, id second) {
      return [first compare:second];
    };
    print(@"%lu", [set indexOfObject:@"a"
                        inSortedRange:NSMakeRange(2, 3)
                              options:NSBinarySearchingInsertionIndex
                      usingComparator:compare]); // CHECK: 2
    print(@"%@", raisedBy(^{
            [set objectAtIndex:5];
          })); // CHECK: NSRangeException
    print(@"%@", raisedBy(^{
            [set insertObject:@"z" atIndex:6];
          })); // CHECK: NSRangeException

    [set = letters() removeObjectsAtIndexes:ends];
    show(set); // CHECK: b d e
    [set = letters() moveObjectsAtIndexes:ends toIndex:3];
    show(set); // CHECK: b d e a c
    [set = letters() intersectSet:[NSSet setWithObject:@"d"]];
    show(set); // CHECK: d
    [set = letters() exchangeObjectAtIndex:0 withObjectAtIndex:4];
    show(set); // CHECK: e b c d a
    [set = letters() sortUsingComparator:^(id first, id second) {
      return [second compare:first];
    }];
    show(set); // CHECK: e d c b a
  }
}
