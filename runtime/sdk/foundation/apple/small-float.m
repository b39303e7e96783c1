// A number that was made from a float says so. Base's tagged one said that it was a double.
// EXTENDS: NSNumber.m

#if OBJC_SMALL_OBJECT_SHIFT == 3
@implementation NSSmallFloat (HeraldType)

- (const char *)objCType {
  return @encode(float);
}

- (void)getValue:(void *)buffer {
  *(float *)buffer = [self floatValue];
}

@end
#endif
