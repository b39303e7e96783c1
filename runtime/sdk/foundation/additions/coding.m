// Ways of decoding that say what is expected.
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#import <Foundation/NSException.h>
#import <Foundation/NSKeyedArchiver.h>
#import <Foundation/NSValue.h>

NSString *const NSKeyedArchiveRootObjectKey = @"root";

// The unarchiver lets strings and numbers into any collection, and collections into each other.
static BOOL requireKinds(NSCoder *coder, NSArray *objects, NSSet<Class> *classes) {
  for (id object in objects) {
    BOOL isAllowed = !coder.requiresSecureCoding;
    for (Class cls in classes)
      isAllowed |= [object isKindOfClass:cls];
    if (!isAllowed) {
      NSString *reason = [NSString stringWithFormat:@"an %@ is not allowed here", [object class]];
      [coder failWithError:[NSError errorWithDomain:NSCocoaErrorDomain
                                               code:NSCoderReadCorruptError
                                           userInfo:@{NSLocalizedDescriptionKey : reason}]];
      return NO;
    }
  }
  return YES;
}

static id decodeCollection(NSCoder *coder, Class cls, NSSet<Class> *contents, NSString *key) {
  id collection = [coder decodeObjectOfClasses:[contents setByAddingObject:cls] forKey:key];
  return collection && requireKinds(coder, @[ collection ], [NSSet setWithObject:cls]) ? collection
                                                                                       : nil;
}

@implementation NSCoder (HeraldCollections)

- (void)decodeValueOfObjCType:(const char *)type at:(void *)value size:(NSUInteger)size {
  NSUInteger actual;
  NSGetSizeAndAlignment(type, &actual, NULL);
  if (size != actual)
    [NSException raise:NSInvalidArgumentException
                format:@"Cannot decode a %s, which has %lu bytes, into %lu", type, actual, size];
  [self decodeValueOfObjCType:type at:value];
}

- (id)decodePropertyListForKey:(NSString *)key {
  NSSet *classes = [NSSet setWithObjects:[NSArray class], [NSDictionary class], [NSString class],
                                         [NSNumber class], [NSData class], [NSDate class], nil];
  return [self decodeObjectOfClasses:classes forKey:key];
}

- (NSArray *)decodeArrayOfObjectsOfClass:(Class)cls forKey:(NSString *)key {
  return [self decodeArrayOfObjectsOfClasses:[NSSet setWithObject:cls] forKey:key];
}

- (NSArray *)decodeArrayOfObjectsOfClasses:(NSSet<Class> *)classes forKey:(NSString *)key {
  NSArray *array = decodeCollection(self, [NSArray class], classes, key);
  return requireKinds(self, array, classes) ? array : nil;
}

- (NSDictionary *)decodeDictionaryWithKeysOfClass:(Class)keyClass
                                   objectsOfClass:(Class)objectClass
                                           forKey:(NSString *)key {
  return [self decodeDictionaryWithKeysOfClasses:[NSSet setWithObject:keyClass]
                                objectsOfClasses:[NSSet setWithObject:objectClass]
                                          forKey:key];
}

- (NSDictionary *)decodeDictionaryWithKeysOfClasses:(NSSet<Class> *)keyClasses
                                   objectsOfClasses:(NSSet<Class> *)objectClasses
                                             forKey:(NSString *)key {
  NSSet *contents = [keyClasses setByAddingObjectsFromSet:objectClasses];
  NSDictionary *dictionary = decodeCollection(self, [NSDictionary class], contents, key);
  BOOL isRight = requireKinds(self, dictionary.allKeys, keyClasses) &&
                 requireKinds(self, dictionary.allValues, objectClasses);
  return isRight ? dictionary : nil;
}

@end
