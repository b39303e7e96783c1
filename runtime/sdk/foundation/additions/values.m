// A value is copied only into a buffer of its own size.
#import <Foundation/NSException.h>
#import <Foundation/NSValue.h>

@implementation NSValue (HeraldSizes)

- (void)getValue:(void *)value size:(NSUInteger)size {
  NSUInteger actual;
  NSGetSizeAndAlignment(self.objCType, &actual, NULL);
  if (size != actual)
    [NSException raise:NSInvalidArgumentException
                format:@"Cannot get a value of type %s, which has %lu bytes, into %lu bytes",
                       self.objCType, actual, size];
  [self getValue:value];
}

@end
