// Points, sizes, vectors and rectangles.
#pragma once

#include <CoreGraphics/CGBase.h>

// One of CGRectMinXEdge, CGRectMinYEdge, CGRectMaxXEdge and CGRectMaxYEdge.
typedef uint32_t CGRectEdge;

CG_EXTERN const CGPoint CGPointZero;
CG_EXTERN const CGSize CGSizeZero;
CG_EXTERN const CGRect CGRectZero;
CG_EXTERN const CGRect CGRectNull;
CG_EXTERN const CGRect CGRectInfinite;

CG_INLINE CGPoint CGPointMake(CGFloat x, CGFloat y) {
  CGPoint made = {x, y};
  return made;
}

CG_INLINE CGSize CGSizeMake(CGFloat width, CGFloat height) {
  CGSize made = {width, height};
  return made;
}

CG_INLINE CGVector CGVectorMake(CGFloat dx, CGFloat dy) {
  CGVector made = {dx, dy};
  return made;
}

CG_INLINE CGRect CGRectMake(CGFloat x, CGFloat y, CGFloat width, CGFloat height) {
  CGRect made = {{x, y}, {width, height}};
  return made;
}

CG_INLINE bool CGPointEqualToPoint(CGPoint first, CGPoint second) {
  return first.x == second.x && first.y == second.y;
}

CG_INLINE bool CGSizeEqualToSize(CGSize first, CGSize second) {
  return first.width == second.width && first.height == second.height;
}

CG_EXTERN CGFloat CGRectGetMinX(CGRect rect);
CG_EXTERN CGFloat CGRectGetMidX(CGRect rect);
CG_EXTERN CGFloat CGRectGetMaxX(CGRect rect);
CG_EXTERN CGFloat CGRectGetMinY(CGRect rect);
CG_EXTERN CGFloat CGRectGetMidY(CGRect rect);
CG_EXTERN CGFloat CGRectGetMaxY(CGRect rect);
CG_EXTERN CGFloat CGRectGetWidth(CGRect rect);
CG_EXTERN CGFloat CGRectGetHeight(CGRect rect);
CG_EXTERN bool CGRectIsNull(CGRect rect);
CG_EXTERN bool CGRectIsEmpty(CGRect rect);
CG_EXTERN bool CGRectIsInfinite(CGRect rect);
CG_EXTERN CGRect CGRectStandardize(CGRect rect);
CG_EXTERN bool CGRectEqualToRect(CGRect first, CGRect second);
CG_EXTERN CGRect CGRectOffset(CGRect rect, CGFloat dx, CGFloat dy);
CG_EXTERN CGRect CGRectInset(CGRect rect, CGFloat dx, CGFloat dy);
CG_EXTERN CGRect CGRectIntegral(CGRect rect);
CG_EXTERN CGRect CGRectUnion(CGRect first, CGRect second);
CG_EXTERN CGRect CGRectIntersection(CGRect first, CGRect second);

// Rectangles that only share an edge do not intersect.
CG_EXTERN bool CGRectIntersectsRect(CGRect first, CGRect second);

// A point on the edge of greatest x or y is outside.
CG_EXTERN bool CGRectContainsPoint(CGRect rect, CGPoint point);

CG_EXTERN bool CGRectContainsRect(CGRect outer, CGRect inner);
CG_EXTERN void CGRectDivide(CGRect rect, CGRect *slice, CGRect *remainder, CGFloat amount,
                            CGRectEdge edge);
