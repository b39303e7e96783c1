// Decides which objects a binary property list stores only once. Base shared equal collections,
// which made @[ @YES ] of @[ @1 ], and took time that grew as the square of a keyed archive's size.
// It also took -0.0 for 0.0. property-list-sharing.patch installs the hash function.
// EXTENDS: NSPropertyList.m
// REPLACES: isEqualFunc -[GSBinaryPLGenerator writeObjects]
#import <math.h>

// A keyed archive's reference is a dictionary here, and a number in the file.
static NSNumber *referenceIn(id object) {
  return [object isKindOfClass:NSDictionaryClass] && [object count] == 1
             ? [object objectForKey:@"CF$UID"]
             : nil;
}

static BOOL isCollection(id object) {
  return ([object isKindOfClass:NSArrayClass] || [object isKindOfClass:NSDictionaryClass]) &&
         !referenceIn(object);
}

static NSUInteger hashForSharing(const void *item, NSUInteger (*size)(const void *)) {
  id object = (id)item;
  return isCollection(object) ? (uintptr_t)item / sizeof(id) : [referenceIn(object) ?: object hash];
}

static BOOL isEqualFunc(const void *first, const void *second, NSUInteger (*size)(const void *)) {
  id one = (id)first, other = (id)second;
  if (one == other || isCollection(one))
    return one == other;
  if (![one isKindOfClass:NSNumberClass] && ![other isKindOfClass:NSNumberClass])
    return [one isEqual:other];
  return [one class] == [other class] && [one isEqual:other] &&
         !signbit([one doubleValue]) == !signbit([other doubleValue]);
}

@implementation GSBinaryPLGenerator (HeraldSharing)

// Storing an object adds its new parts to the list. Nothing leaves, as that would move the rest.
- (BOOL)writeObjects {
  [dest appendBytes:"bplist00" length:8];
  for (NSUInteger index = 0; index < objectsToDoList.count; ++index)
    if (![self storeObject:objectsToDoList[index]])
      return NO;
  return YES;
}

@end
