// Does next to nothing, so that its time and memory are those of starting Foundation.

#include "program.h"

void runProgram(void) {
  NSString *greeting = [NSString stringWithFormat:@"%@, %@", @"Hello", @[ @"world" ].lastObject];
  CHECK([greeting isEqualToString:@"Hello, world"]);
}
