// Core Graphics' affine transforms.

#include <CoreGraphics/CoreGraphics.h>

#include <math.h>

const CGAffineTransform CGAffineTransformIdentity = {1, 0, 0, 1, 0, 0};

CGAffineTransform CGAffineTransformMakeTranslation(CGFloat tx, CGFloat ty) {
  return CGAffineTransformMake(1, 0, 0, 1, tx, ty);
}

CGAffineTransform CGAffineTransformMakeScale(CGFloat sx, CGFloat sy) {
  return CGAffineTransformMake(sx, 0, 0, sy, 0, 0);
}

CGAffineTransform CGAffineTransformMakeRotation(CGFloat angle) {
  return CGAffineTransformMake(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0);
}

CGAffineTransform CGAffineTransformConcat(CGAffineTransform first, CGAffineTransform second) {
  CGSize x = CGSizeApplyAffineTransform(CGSizeMake(first.a, first.b), second);
  CGSize y = CGSizeApplyAffineTransform(CGSizeMake(first.c, first.d), second);
  CGPoint origin = CGPointApplyAffineTransform(CGPointMake(first.tx, first.ty), second);
  return CGAffineTransformMake(x.width, x.height, y.width, y.height, origin.x, origin.y);
}

CGAffineTransform CGAffineTransformTranslate(CGAffineTransform t, CGFloat tx, CGFloat ty) {
  return CGAffineTransformConcat(CGAffineTransformMakeTranslation(tx, ty), t);
}

CGAffineTransform CGAffineTransformScale(CGAffineTransform t, CGFloat sx, CGFloat sy) {
  return CGAffineTransformConcat(CGAffineTransformMakeScale(sx, sy), t);
}

CGAffineTransform CGAffineTransformRotate(CGAffineTransform t, CGFloat angle) {
  return CGAffineTransformConcat(CGAffineTransformMakeRotation(angle), t);
}

CGAffineTransform CGAffineTransformInvert(CGAffineTransform t) {
  CGFloat determinant = t.a * t.d - t.b * t.c;
  if (determinant == 0)
    return t;
  return CGAffineTransformMake(t.d / determinant, -t.b / determinant, -t.c / determinant,
                               t.a / determinant, (t.c * t.ty - t.d * t.tx) / determinant,
                               (t.b * t.tx - t.a * t.ty) / determinant);
}

bool CGAffineTransformEqualToTransform(CGAffineTransform first, CGAffineTransform second) {
  return first.a == second.a && first.b == second.b && first.c == second.c && first.d == second.d &&
         first.tx == second.tx && first.ty == second.ty;
}

bool CGAffineTransformIsIdentity(CGAffineTransform t) {
  return CGAffineTransformEqualToTransform(t, CGAffineTransformIdentity);
}

CGSize CGSizeApplyAffineTransform(CGSize size, CGAffineTransform t) {
  return CGSizeMake(t.a * size.width + t.c * size.height, t.b * size.width + t.d * size.height);
}

CGPoint CGPointApplyAffineTransform(CGPoint point, CGAffineTransform t) {
  CGSize moved = CGSizeApplyAffineTransform(CGSizeMake(point.x, point.y), t);
  return CGPointMake(moved.width + t.tx, moved.height + t.ty);
}

CGRect CGRectApplyAffineTransform(CGRect rect, CGAffineTransform t) {
  if (CGRectIsNull(rect) || CGRectIsInfinite(rect))
    return rect;
  CGSize x = CGSizeApplyAffineTransform(CGSizeMake(rect.size.width, 0), t);
  CGSize y = CGSizeApplyAffineTransform(CGSizeMake(0, rect.size.height), t);
  CGPoint origin = CGPointApplyAffineTransform(rect.origin, t);
  return CGRectMake(origin.x + fmin(x.width, 0) + fmin(y.width, 0),
                    origin.y + fmin(x.height, 0) + fmin(y.height, 0), fabs(x.width) + fabs(y.width),
                    fabs(x.height) + fabs(y.height));
}
