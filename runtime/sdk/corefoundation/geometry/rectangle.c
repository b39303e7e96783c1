// Core Graphics' rectangles. A negative size reaches back from the origin, and the null
// rectangle, which is at infinity, is what two that do not meet have in common.

#include <CoreGraphics/CoreGraphics.h>

#include <math.h>

const CGPoint CGPointZero = {0, 0};
const CGSize CGSizeZero = {0, 0};
const CGRect CGRectZero = {{0, 0}, {0, 0}};
const CGRect CGRectNull = {{INFINITY, INFINITY}, {0, 0}};
const CGRect CGRectInfinite = {{-CGFLOAT_MAX / 2, -CGFLOAT_MAX / 2}, {CGFLOAT_MAX, CGFLOAT_MAX}};

CGFloat CGRectGetMinX(CGRect rect) { return rect.origin.x + fmin(rect.size.width, 0); }

CGFloat CGRectGetMidX(CGRect rect) { return rect.origin.x + rect.size.width / 2; }

CGFloat CGRectGetMaxX(CGRect rect) { return rect.origin.x + fmax(rect.size.width, 0); }

CGFloat CGRectGetMinY(CGRect rect) { return rect.origin.y + fmin(rect.size.height, 0); }

CGFloat CGRectGetMidY(CGRect rect) { return rect.origin.y + rect.size.height / 2; }

CGFloat CGRectGetMaxY(CGRect rect) { return rect.origin.y + fmax(rect.size.height, 0); }

CGFloat CGRectGetWidth(CGRect rect) { return fabs(rect.size.width); }

CGFloat CGRectGetHeight(CGRect rect) { return fabs(rect.size.height); }

bool CGRectIsNull(CGRect rect) { return rect.origin.x == INFINITY || rect.origin.y == INFINITY; }

bool CGRectIsEmpty(CGRect rect) {
  return CGRectIsNull(rect) || rect.size.width == 0 || rect.size.height == 0;
}

bool CGRectIsInfinite(CGRect rect) { return CGRectEqualToRect(rect, CGRectInfinite); }

CGRect CGRectStandardize(CGRect rect) {
  if (CGRectIsNull(rect))
    return CGRectNull;
  return CGRectMake(CGRectGetMinX(rect), CGRectGetMinY(rect), CGRectGetWidth(rect),
                    CGRectGetHeight(rect));
}

bool CGRectEqualToRect(CGRect first, CGRect second) {
  first = CGRectStandardize(first);
  second = CGRectStandardize(second);
  return CGPointEqualToPoint(first.origin, second.origin) &&
         CGSizeEqualToSize(first.size, second.size);
}

static CGRect between(CGFloat minX, CGFloat minY, CGFloat maxX, CGFloat maxY) {
  return maxX < minX || maxY < minY ? CGRectNull : CGRectMake(minX, minY, maxX - minX, maxY - minY);
}

CGRect CGRectOffset(CGRect rect, CGFloat dx, CGFloat dy) {
  rect = CGRectStandardize(rect);
  return CGRectMake(rect.origin.x + dx, rect.origin.y + dy, rect.size.width, rect.size.height);
}

CGRect CGRectInset(CGRect rect, CGFloat dx, CGFloat dy) {
  rect = CGRectOffset(rect, dx, dy);
  rect.size = CGSizeMake(rect.size.width - 2 * dx, rect.size.height - 2 * dy);
  return CGRectIsNull(rect) || rect.size.width < 0 || rect.size.height < 0 ? CGRectNull : rect;
}

CGRect CGRectIntegral(CGRect rect) {
  if (CGRectIsNull(rect))
    return rect;
  return between(floor(CGRectGetMinX(rect)), floor(CGRectGetMinY(rect)), ceil(CGRectGetMaxX(rect)),
                 ceil(CGRectGetMaxY(rect)));
}

CGRect CGRectUnion(CGRect first, CGRect second) {
  if (CGRectIsNull(first) || CGRectIsNull(second))
    return CGRectIsNull(first) ? second : first;
  return between(fmin(CGRectGetMinX(first), CGRectGetMinX(second)),
                 fmin(CGRectGetMinY(first), CGRectGetMinY(second)),
                 fmax(CGRectGetMaxX(first), CGRectGetMaxX(second)),
                 fmax(CGRectGetMaxY(first), CGRectGetMaxY(second)));
}

CGRect CGRectIntersection(CGRect first, CGRect second) {
  if (CGRectIsNull(first) || CGRectIsNull(second))
    return CGRectNull;
  return between(fmax(CGRectGetMinX(first), CGRectGetMinX(second)),
                 fmax(CGRectGetMinY(first), CGRectGetMinY(second)),
                 fmin(CGRectGetMaxX(first), CGRectGetMaxX(second)),
                 fmin(CGRectGetMaxY(first), CGRectGetMaxY(second)));
}

// A span holds its start but not its end. One of no length is a point.
static bool spansMeet(CGFloat start, CGFloat end, CGFloat otherStart, CGFloat otherEnd) {
  return start == otherStart || (start < otherStart ? otherStart < end : start < otherEnd);
}

bool CGRectIntersectsRect(CGRect first, CGRect second) {
  return !CGRectIsNull(first) && !CGRectIsNull(second) &&
         spansMeet(CGRectGetMinX(first), CGRectGetMaxX(first), CGRectGetMinX(second),
                   CGRectGetMaxX(second)) &&
         spansMeet(CGRectGetMinY(first), CGRectGetMaxY(first), CGRectGetMinY(second),
                   CGRectGetMaxY(second));
}

bool CGRectContainsPoint(CGRect rect, CGPoint point) {
  return point.x >= CGRectGetMinX(rect) && point.x < CGRectGetMaxX(rect) &&
         point.y >= CGRectGetMinY(rect) && point.y < CGRectGetMaxY(rect);
}

bool CGRectContainsRect(CGRect outer, CGRect inner) {
  return CGRectIsNull(inner) || (CGRectGetMinX(inner) >= CGRectGetMinX(outer) &&
                                 CGRectGetMaxX(inner) <= CGRectGetMaxX(outer) &&
                                 CGRectGetMinY(inner) >= CGRectGetMinY(outer) &&
                                 CGRectGetMaxY(inner) <= CGRectGetMaxY(outer));
}

void CGRectDivide(CGRect rect, CGRect *slice, CGRect *remainder, CGFloat amount, CGRectEdge edge) {
  CGRect cut = CGRectStandardize(rect), rest = cut;
  CGRect *far = edge == CGRectMinXEdge || edge == CGRectMinYEdge ? &rest : &cut;
  if (edge == CGRectMinXEdge || edge == CGRectMaxXEdge) {
    cut.size.width = fmin(fmax(amount, 0), cut.size.width);
    rest.size.width -= cut.size.width;
    far->origin.x += (far == &rest ? cut : rest).size.width;
  } else {
    cut.size.height = fmin(fmax(amount, 0), cut.size.height);
    rest.size.height -= cut.size.height;
    far->origin.y += (far == &rest ? cut : rest).size.height;
  }
  if (slice)
    *slice = cut;
  if (remainder)
    *remainder = rest;
}
