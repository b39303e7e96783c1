// Under ARC any collection can be asked for an indented description, whatever its static type.
// RUN: %build_with_foundation && %run %t

#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    id array = @[ @"a" ], set = [NSOrderedSet orderedSetWithArray:array];
    for (NSUInteger level = 0; level < 300; level += 130)
      assert([[set descriptionWithLocale:nil
                                  indent:level] isEqual:[array descriptionWithLocale:nil
                                                                              indent:level]]);
  }
}
