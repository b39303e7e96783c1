// Under ARC any collection can be asked for an indented description, whatever its static type.
// RUN: %build_with_foundation && %run %t

#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    id set = [NSSet setWithObject:@"a"], ordered = [NSOrderedSet orderedSetWithObject:@"a"];
    for (NSUInteger level = 0; level < 300; level += 130)
      assert([[ordered descriptionWithLocale:nil
                                      indent:level] isEqual:[set descriptionWithLocale:nil
                                                                                indent:level]]);
    assert([[ordered description] isEqual:@"{(\n    a\n)}"]);
  }
}
