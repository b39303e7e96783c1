// A unit never changes, so it is its own copy. Base's copy could no longer be converted.
// EXTENDS: NSUnit.m
// REPLACES: -[NSUnit copyWithZone:]

@implementation NSUnit (HeraldCopies)

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end
