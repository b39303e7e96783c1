// A category's method hides the class's, the latest category wins, and the superclass comes last.
// RUN: %build -rdynamic && %build_plugin && %run %t %t.so | %check

#include "test.h"

@interface Base : TestRoot
@end
@interface Thing : Base
@end

#ifdef PLUGIN
@implementation Thing (Loaded)
- (const char *)first {
  return "plugin";
}
@end
#else
@implementation Base
- (const char *)fifth {
  return "superclass";
}
@end

@implementation Base (Above)
- (const char *)fourth {
  return "superclass's category";
}
@end

@implementation Thing
- (const char *)first {
  return "class";
}
- (const char *)second {
  return "class";
}
- (const char *)third {
  return "class";
}
- (const char *)fourth {
  return "class";
}
@end

@implementation Thing (Early)
- (const char *)first {
  return "early";
}
- (const char *)second {
  return "early";
}
- (const char *)third {
  return "early";
}
@end

@implementation Thing (Late)
- (const char *)first {
  return "late";
}
- (const char *)second {
  return "late";
}
@end

int main(int argc, char **argv) {
  openPlugin(argv[1]);
  Thing *thing = [Thing new];
  printf("%s %s %s %s %s\n", [thing first], [thing second], [thing third], [thing fourth],
         [thing fifth]);
  // CHECK: plugin late early class superclass
}
#endif
