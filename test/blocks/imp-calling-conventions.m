// A block used as a method gets self and every argument, whichever way it returns its result.
// RUN: %build && %run %t | %check

#include "test.h"

@protocol Supplied
- (double)mix:(long)a b:(double)b c:(long)c d:(long)d e:(long)e f:(long)f g:(long)g h:(long)h;
- (Large)large:(long)a b:(long)b;
- (void)fail;
@end

int main(void) {
  Class cls = makeSubclass([TestRoot class]);
  id object = [cls new];

  IMP mix = imp_implementationWithBlock(
      ^(id self, long a, double b, long c, long d, long e, long f, long g, long h) {
        printf("%d %ld %g %ld %ld %ld %ld %ld %ld\n", self == object, a, b, c, d, e, f, g, h);
        return b * 2;
      });
  class_addMethod(cls, @selector(mix:b:c:d:e:f:g:h:), mix, "d@:qdqqqqqq");
  show("result", [object mix:1 b:2.5 c:3 d:4 e:5 f:6 g:7 h:8]);
  // CHECK: 1 1 2.5 3 4 5 6 7 8
  // CHECK: result: 5

  IMP large = imp_implementationWithBlock(^(id self, long a, long b) {
    return (Large){{self == object, a, b, 4, 5, 6}};
  });
  class_addMethod(cls, @selector(large:b:), large, "{?=[6q]}@:qq");
  show("in memory", [object large:2 b:3]); // CHECK: in memory: 1 2 3 4 5 6

  class_addMethod(cls, @selector(fail), imp_implementationWithBlock(^(id self) {
                    @throw self;
                  }),
                  "v@:");
  @try {
    [object fail];
  } @catch (id thrown) {
    show("caught", thrown == object); // CHECK: caught: 1
  }
}
