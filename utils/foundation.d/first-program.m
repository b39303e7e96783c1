// Shows that a new Foundation loads and works, before utils/foundation calls it ready.

#import <Foundation/Foundation.h>

static BOOL raisesRangeException(NSArray *array) {
  @try {
    [array objectAtIndex:array.count];
  } @catch (NSException *exception) {
    return [exception.name isEqual:NSRangeException];
  }
  return NO;
}

int main(void) {
  @autoreleasepool {
    NSArray *words = @[ @"short", @"longer than a tagged string" ];
    NSString *lengths = [[words valueForKey:@"length"] componentsJoinedByString:@" "];
    if (![lengths isEqual:@"5 27"]) {
      NSLog(@"key-value coding gave \"%@\", not \"5 27\"", lengths);
      return 1;
    }
    if (!raisesRangeException(words)) {
      NSLog(@"reading past an array's end raised no NSRangeException");
      return 1;
    }
  }
  return 0;
}
