// Values and geometry.

// EXTENDS: NSValue.h
@interface NSValue (HeraldSizes)
- (void)getValue:(void *)value size:(NSUInteger)size;
@end

// EXTENDS: NSGeometry.h
#define NSGEOMETRY_TYPES_SAME_AS_CGGEOMETRY_TYPES 1
