// Affine transforms of the plane.
#pragma once

#include <CoreGraphics/CGGeometry.h>

CG_EXTERN const CGAffineTransform CGAffineTransformIdentity;

CG_INLINE CGAffineTransform CGAffineTransformMake(CGFloat a, CGFloat b, CGFloat c, CGFloat d,
                                                  CGFloat tx, CGFloat ty) {
  CGAffineTransform made = {a, b, c, d, tx, ty};
  return made;
}

CG_EXTERN CGAffineTransform CGAffineTransformMakeTranslation(CGFloat tx, CGFloat ty);
CG_EXTERN CGAffineTransform CGAffineTransformMakeScale(CGFloat sx, CGFloat sy);
CG_EXTERN CGAffineTransform CGAffineTransformMakeRotation(CGFloat angle);

// The result applies `first`, and then `second`.
CG_EXTERN CGAffineTransform CGAffineTransformConcat(CGAffineTransform first,
                                                    CGAffineTransform second);

CG_EXTERN CGAffineTransform CGAffineTransformTranslate(CGAffineTransform t, CGFloat tx, CGFloat ty);
CG_EXTERN CGAffineTransform CGAffineTransformScale(CGAffineTransform t, CGFloat sx, CGFloat sy);
CG_EXTERN CGAffineTransform CGAffineTransformRotate(CGAffineTransform t, CGFloat angle);

// A transform that has no inverse is returned as it is.
CG_EXTERN CGAffineTransform CGAffineTransformInvert(CGAffineTransform t);

CG_EXTERN bool CGAffineTransformEqualToTransform(CGAffineTransform first, CGAffineTransform second);
CG_EXTERN bool CGAffineTransformIsIdentity(CGAffineTransform t);
CG_EXTERN CGSize CGSizeApplyAffineTransform(CGSize size, CGAffineTransform t);
CG_EXTERN CGPoint CGPointApplyAffineTransform(CGPoint point, CGAffineTransform t);

// Returns the smallest rectangle that holds the four corners once they are transformed.
CG_EXTERN CGRect CGRectApplyAffineTransform(CGRect rect, CGAffineTransform t);
