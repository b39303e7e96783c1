#include "base.h"

@implementation Base {
  long hidden[5];
}
+ (void)load {
  puts("load Base");
}
+ (SEL)valueSelector {
  return @selector(value);
}
+ (Protocol *)valuedProtocol {
  return @protocol(Valued);
}
- (instancetype)init {
  for (int i = 0; i < 5; i++)
    hidden[i] = i + 1;
  return self;
}
- (long)sumOfHidden {
  return hidden[0] + hidden[1] + hidden[2] + hidden[3] + hidden[4];
}
- (long)value {
  return 1;
}
@end

// No code refers to this class: only the class list keeps it in the image.
@interface Unnamed : Base
@end
@implementation Unnamed
- (long)value {
  return 3;
}
@end
