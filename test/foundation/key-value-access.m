// Key-value coding finds the right accessor, respects how a variable is declared, and refuses a
// value of another type. A property of any scalar type can be observed.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"
#import <objc/runtime.h>

@interface Subject : NSObject {
  __weak id weakling;
  __unsafe_unretained id unowned;
  id strong;
}
@property bool isOn;
@property void *pointer;
@property NSRange range;
@property long double amount;
@end

@implementation Subject
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  print(@"heard %@: %s", path, [change[NSKeyValueChangeNewKey] description].UTF8String);
}
@end

// All keys of this class have one hash.
@interface Key : NSString
@property NSString *text;
@end

@implementation Key
- (id)init {
  return self;
}
- (NSUInteger)length {
  return _text.length;
}
- (unichar)characterAtIndex:(NSUInteger)index {
  return [_text characterAtIndex:index];
}
- (NSUInteger)hash {
  return 1;
}
@end

static Key *keyWith(NSString *text) {
  Key *key = [Key new];
  key.text = text;
  return key;
}

int main(void) {
  @autoreleasepool {
    Subject *subject = [Subject new];
    __weak id watched;
    @autoreleasepool {
      id object = [NSObject new];
      watched = object;
      [subject setValue:object forKey:@"weakling"];
      [subject setValue:object forKey:@"unowned"];
      [subject setValue:[NSMutableArray arrayWithObject:@"kept"] forKey:@"strong"];
      print(@"weak: %d", [subject valueForKey:@"weakling"] == object); // CHECK: weak: 1
    }
    print(@"freed: %d %d", watched == nil,
          [subject valueForKey:@"weakling"] == nil); // CHECK: freed: 1 1
    print(@"%@", joined([subject valueForKey:@"strong"])); // CHECK: kept

    [subject setValue:@2.5 forKey:@"amount"];
    print(@"amount: %g", (double)subject.amount); // CHECK: amount: 2.5
    print(@"%@", raisedBy(^{
            [subject setValue:[NSValue valueWithRect:NSZeroRect] forKey:@"_range"];
          })); // CHECK: NSInvalidArgumentException

    subject.range = NSMakeRange(1, 2);
    print(@"one hash: %@ %lu", [subject valueForKey:keyWith(@"isOn")],
          [[subject valueForKey:keyWith(@"range")] rangeValue].length);
    // CHECK: one hash: 0 2

    for (NSString *key in @[ @"isOn", @"pointer" ])
      [subject addObserver:subject
                forKeyPath:key
                   options:NSKeyValueObservingOptionNew
                   context:NULL];
    subject.isOn = true; // CHECK: heard isOn: 1
    subject.pointer = (void *)0x10; // CHECK: heard pointer: {pointer = 0x10;}
    for (NSString *key in @[ @"isOn", @"pointer" ])
      [subject removeObserver:subject forKeyPath:key];
  }
}
