#import "print.h"

static int liveMortals;

// Counts its living instances. It is described by its number, and equal only to itself.
@interface Mortal : NSObject
@property int number;
@end

@implementation Mortal
- (instancetype)init {
  ++liveMortals;
  return [super init];
}
- (void)dealloc {
  --liveMortals;
#if !__has_feature(objc_arc)
  [super dealloc];
#endif
}
- (NSString *)description {
  return @(_number).description;
}
@end

static inline Mortal *newMortal(int number) NS_RETURNS_RETAINED {
  Mortal *mortal = [Mortal new];
  mortal.number = number;
  return mortal;
}

// The descriptions of what a for-in loop gives, in order of their text.
static inline NSString *sorted(id<NSFastEnumeration> objects) {
  NSMutableArray *texts = [NSMutableArray array];
  for (id object in objects)
    [texts addObject:[object description] ?: @"nil"];
  return joined([texts sortedArrayUsingSelector:@selector(compare:)]);
}
