#include "base.h"

@interface Plugged : Base {
  long own;
}
@end

@implementation Plugged
+ (void)load {
  Plugged *object = [self new];
  object->own = 1000;
  printf("load Plugged: %ld %ld\n", [object value], [object sumOfHidden]);
}
- (long)value {
  return own + [super value];
}
@end
