// Core Graphics' geometry, whose types are Foundation's.
// RUN: %build_with_foundation && %run %t | %check
// CHECK: all held

#import "expect.h"
#import <Foundation/Foundation.h>

#define EXPECT_RECT(rect, ...) EXPECT(NSEqualRects(rect, CGRectMake(__VA_ARGS__)))

int main(void) {
  CGRect box = {{0, 0}, {10, 10}}, backwards = {{15, 15}, {-10, -10}}, beside = {{10, 0}, {5, 5}};
  EXPECT(CGRectEqualToRect([[NSValue valueWithRect:box] rectValue], box));
  EXPECT(CGRectGetMinX(backwards) == 5 && CGRectGetMaxY(backwards) == 15 &&
         CGRectGetWidth(backwards) == 10);
  EXPECT_RECT(CGRectIntersection(box, backwards), 5, 5, 5, 5);
  EXPECT_RECT(CGRectUnion(box, backwards), 0, 0, 15, 15);
  EXPECT_RECT(CGRectUnion(CGRectNull, beside), 10, 0, 5, 5);
  EXPECT_RECT(CGRectInset(backwards, 1, 2), 6, 7, 8, 6);
  EXPECT_RECT(CGRectIntegral(CGRectMake(0.5, -0.5, 1, 1)), 0, -1, 2, 2);
  EXPECT(CGRectIsNull(CGRectInset(box, 6, 0)) &&
         CGRectIsNull(CGRectIntersection(box, CGRectOffset(box, 11, 0))));
  EXPECT(CGRectIntersectsRect(box, backwards) && !CGRectIntersectsRect(box, beside));
  EXPECT(CGRectContainsPoint(box, CGPointZero) && !CGRectContainsPoint(box, beside.origin));
  EXPECT(CGRectContainsRect(CGRectInfinite, box) && !CGRectContainsRect(box, backwards));

  CGRect slice, remainder;
  CGRectDivide(box, &slice, &remainder, 3, CGRectMaxXEdge);
  EXPECT_RECT(slice, 7, 0, 3, 10);
  EXPECT_RECT(remainder, 0, 0, 7, 10);
  CGRectDivide(box, &slice, &remainder, 30, CGRectMinYEdge);
  EXPECT_RECT(remainder, 0, 10, 10, 0);

  CGAffineTransform transform =
      CGAffineTransformScale(CGAffineTransformMakeTranslation(1, 2), 2, -4);
  EXPECT(CGPointEqualToPoint(CGPointApplyAffineTransform(CGPointMake(1, 1), transform),
                             CGPointMake(3, -2)));
  EXPECT_RECT(CGRectApplyAffineTransform(box, transform), 1, -38, 20, 40);
  EXPECT(CGAffineTransformIsIdentity(
      CGAffineTransformConcat(transform, CGAffineTransformInvert(transform))));
  EXPECT(CGPointApplyAffineTransform(CGPointMake(1, 0), CGAffineTransformMakeRotation(M_PI_2)).y ==
         1);
  return finish();
}
