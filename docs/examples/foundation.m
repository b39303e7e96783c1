// OBJCFLAGS=-fobjc-arc utils/run docs/examples/foundation.m
#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    NSArray *planets = @[
      @{@"name" : @"Earth",
        @"moons" : @1},
      @{@"name" : @"Mars",
        @"moons" : @2}
    ];
    NSLog(@"%@ has %@ moons", planets[1][@"name"], planets[1][@"moons"]);
    NSLog(@"%@: %@ in all", [[planets valueForKey:@"name"] componentsJoinedByString:@", "],
          [planets valueForKeyPath:@"@sum.moons"]);
  }
}
