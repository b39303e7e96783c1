// A collection is freed if one of its members cannot be decoded. Base leaked it.
// EXTENDS: NSKeyedUnarchiver.m
// WRAPS: -[NSKeyedUnarchiver _decodeArrayOfObjectsForKey:]
#import "secure-coding.h"

#import <Foundation/Foundation.h>

// The key for the last exception that has come from the decoding of some object's members.
static char membersExceptionKey;

static BOOL isBasesCollection(id object) {
  for (Class kind in @[ NSArray.class, NSDictionary.class, NSSet.class, NSOrderedSet.class ]) {
    if ([object isKindOfClass:kind]) {
      const char *image = class_getImageName(object_getClass(object));
      return image && strcmp(image, class_getImageName(kind)) == 0;
    }
  }
  return NO;
}

@implementation NSKeyedUnarchiver (HeraldAbandonedCollections)

// An initializer owns its receiver, and may release it before it raises, as ARC's can. Only of
// Base's collections is it known that they have not, and only while they decode their members.
- (void)herald_abandon:(id)object after:(id)exception {
  if (exception == objc_getAssociatedObject(self, &membersExceptionKey) &&
      isBasesCollection(object))
    [object release];
  objc_setAssociatedObject(self, &membersExceptionKey, exception,
                           OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}

- (id)_decodeArrayOfObjectsForKey:(NSString *)key {
  @try {
    return [self base__decodeArrayOfObjectsForKey:key];
  } @catch (id exception) {
    [self herald_abandon:nil after:exception];
    @throw;
  }
}

@end
