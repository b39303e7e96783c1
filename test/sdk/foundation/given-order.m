// A set or dictionary that was made all at once is enumerated in the order that it was given.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs && %run %t | %check

#import "print.h"

static NSString *walked(id<NSFastEnumeration> collection) {
  NSMutableArray *items = [NSMutableArray array];
  for (id item in collection)
    [items addObject:item];
  return joined(items);
}

int main(void) {
  @autoreleasepool {
    NSArray *words = [@"q w e r t y u i o p a s d f g h j k l z" componentsSeparatedByString:@" "];
    NSSet *set = [NSSet setWithArray:words];
    print(@"%@", walked(set)); // CHECK: q w e r t y u i o p a s d f g h j k l z
    print(@"%d", [[[set mutableCopy] allObjects] isEqual:words]); // CHECK: 1
    NSDictionary *dictionary = @{@"foo" : @1, @"bar" : @2, @"baz" : @3};
    print(@"%@, %@", walked(dictionary),
          joined([[dictionary mutableCopy] allValues])); // CHECK: foo bar baz, 1 2 3

    // An enumerator skips what has been removed since it was made.
    NSMutableDictionary *changing = [dictionary mutableCopy];
    NSEnumerator *keys = changing.keyEnumerator;
    [changing removeObjectForKey:@"bar"];
    print(@"%@", joined(keys.allObjects)); // CHECK: foo baz
    changing[@"new"] = @4;
    print(@"%@", walked(changing)); // CHECK: foo new baz

    NSMutableSet *shrinking = [set mutableCopy];
    [shrinking intersectSet:[NSSet setWithObjects:@"z", @"x", nil]];
    print(@"%@", walked(shrinking)); // CHECK: z
  }
}
