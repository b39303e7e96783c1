// An index path comes out of a keyed archive as it went in. Base read the bytes of each index in
// the wrong order, and wrote only 32 bits.
// EXTENDS: NSIndexPath.m
// WRAPS: -[NSIndexPath encodeWithCoder:] -[NSIndexPath initWithCoder:]
#import "secure-coding.h"

// Base wrote a word for each index, with the low half swapped. The high half has the rest.
static NSUInteger swapped(NSUInteger word) {
  return (word & ~(NSUInteger)UINT_MAX) | NSSwapInt((unsigned)word);
}

@implementation NSIndexPath (HeraldCoding)

- (void)encodeWithCoder:(NSCoder *)coder {
  if (!coder.allowsKeyedCoding)
    return [self base_encodeWithCoder:coder];
  [coder encodeInteger:_length forKey:@"NSIndexPathLength"];
  if (_length == 1)
    [coder encodeInteger:_indexes[0] forKey:@"NSIndexPathValue"];
  if (_length <= 1)
    return;
  NSMutableData *words = [NSMutableData data];
  for (NSUInteger position = 0; position < _length; ++position)
    [words appendBytes:&(NSUInteger){swapped(_indexes[position])} length:sizeof(NSUInteger)];
  [coder encodeObject:words forKey:@"NSIndexPathData"];
}

- (id)initWithCoder:(NSCoder *)coder {
  NSUInteger length =
      coder.allowsKeyedCoding ? [coder decodeIntegerForKey:@"NSIndexPathLength"] : 0;
  if (length <= 1)
    return [self base_initWithCoder:coder];
  NSMutableData *words = [[[coder decodeObjectForKey:@"NSIndexPathData"] mutableCopy] autorelease];
  if (words.length / sizeof(NSUInteger) != length)
    HeraldRefuseArchive(@"an index path in it is damaged");
  NSUInteger *indexes = words.mutableBytes;
  for (NSUInteger position = 0; position < length; ++position)
    indexes[position] = swapped(indexes[position]);
  return [self initWithIndexes:indexes length:length];
}

@end
