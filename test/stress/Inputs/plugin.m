// A plugin of the stress test: a class, and a category on a class in use. NUMBER tells them apart.

#define PASTE(name, number) name##number
#define NUMBERED(name, number) PASTE(name, number)

__attribute__((objc_root_class))
@interface TestRoot {
  Class isa;
}
@end
@interface Base : TestRoot
@end

static long loads;

@interface NUMBERED (Plugin, NUMBER) : Base
@end
@implementation NUMBERED (Plugin, NUMBER)
+ (void)load {
  loads++;
}
+ (long)loads {
  return loads;
}
@end

@implementation Base (NUMBERED (Extra, NUMBER))
- (long)NUMBERED(plugin, NUMBER) {
  return NUMBER;
}
@end
