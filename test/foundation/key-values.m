// Key-value coding reaches accessors and ivars, and observers hear of changes.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

@interface Person : NSObject {
  double _height;
}
@property(copy) NSString *name;
@property int age;
@property Person *friend;
@end

@implementation Person
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  print(@"%@: %@ to %@", path, change[NSKeyValueChangeOldKey], change[NSKeyValueChangeNewKey]);
}
@end

int main(void) {
  @autoreleasepool {
    Person *one = [Person new], *other = [Person new];
    one.friend = other;
    [one setValuesForKeysWithDictionary:@{@"age" : @30, @"height" : @1.5}];
    [one setValue:@"Ada" forKeyPath:@"friend.name"];
    print(@"%d %@ %@", one.age, [one valueForKey:@"height"], other.name); // CHECK: 30 1.5 Ada
    print(@"sum: %@", [@[ one, one ] valueForKeyPath:@"@sum.age"]); // CHECK: sum: 60

    NSKeyValueObservingOptions both = NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew;
    [other addObserver:one forKeyPath:@"age" options:both context:NULL];
    [other addObserver:one forKeyPath:@"name" options:both context:NULL];
    other.age = 5; // CHECK: age: 0 to 5
    other.name = @"Grace"; // CHECK: name: Ada to Grace
    print(@"class: %@", NSStringFromClass(other.class)); // CHECK: class: Person
    [other removeObserver:one forKeyPath:@"age"];
    [other removeObserver:one forKeyPath:@"name"];
    other.age = 6;
  }
}
