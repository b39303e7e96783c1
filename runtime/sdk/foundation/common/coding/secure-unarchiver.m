// Secure unarchiving refuses a class that was not asked for, before it makes an instance. Base
// took any class, and also believed a damaged archive's references and counts.
// EXTENDS: NSKeyedUnarchiver.m
// REPLACES: +[NSKeyedUnarchiver unarchivedObjectOfClasses:fromData:error:]
// REPLACES: +[NSKeyedUnarchiver unarchivedArrayOfObjectsOfClasses:fromData:error:]
// clang-format off
// REPLACES: +[NSKeyedUnarchiver unarchivedDictionaryWithKeysOfClasses:objectsOfClasses:fromData:error:]
// clang-format on
// REPLACES: -[NSKeyedUnarchiver decodeObjectOfClasses:forKey:]
// WRAPS: -[NSKeyedUnarchiver _decodeObject:] -[NSKeyedUnarchiver initForReadingWithData:]
#import "keyed-values.h"
#import "secure-coding.h"

#import <Foundation/Foundation.h>

@interface NSKeyedUnarchiver (HeraldWrapped)
- (id)base__decodeObject:(unsigned)index;
@end

// The key for the set of classes that an unarchiver allows just now.
static char allowedKey;

static BOOL isAmong(Class cls, id<NSFastEnumeration> classes) {
  for (Class allowed in classes)
    for (Class ancestor = cls; ancestor; ancestor = class_getSuperclass(ancestor))
      if (ancestor == allowed)
        return YES;
  return NO;
}

// An archive holds these as they are, and no code runs to make them.
static BOOL isPlainValue(id object) {
  return isAmong([object class],
                 @[ [NSString class], [NSNumber class], [NSData class], [NSDate class] ]);
}

static void requireAmong(Class cls, NSSet *classes) {
  if (!isAmong(cls, classes))
    HeraldRefuseArchive(@"it has an instance of %@ where only these classes are allowed: %@", cls,
                        [classes.allObjects componentsJoinedByString:@", "]);
}

static void requireAllAmong(id<NSFastEnumeration> objects, NSSet *classes) {
  for (id object in objects)
    requireAmong([object class], classes);
}

// Base's own classes decode their parts without naming the classes, so this does it for them.
static NSSet *partsOf(Class cls) {
  if (isAmong(cls, @[ [NSError class], [NSAttributedString class] ]))
    return [NSSet setWithObjects:[NSDictionary class], [NSArray class], [NSString class],
                                 [NSData class], [NSURL class], [NSError class], nil];
  if (isAmong(cls, @[ [NSIndexSet class], [NSIndexPath class], [NSCharacterSet class] ]))
    return [NSSet setWithObject:[NSData class]];
  if (isAmong(cls,
              @[ [NSDecimalNumber class], [NSURL class], [NSTimeZone class], [NSLocale class] ]))
    return [NSSet setWithObject:[NSString class]];
  return nil;
}

static void checkOldStyleArray(NSDictionary *entry) {
  long long count = [entry[@"NS.count"] longLongValue];
  char element[] = {[entry[@"NS.type"] intValue], 0};
  if (count < 0 || count > entry.count || !HeraldFitsOldStyleArray(element))
    HeraldRefuseArchive(@"an array in it is damaged");
}

@implementation NSKeyedUnarchiver (HeraldSecureCoding)

- (id)initForReadingWithData:(NSData *)data {
  @try {
    return [self base_initForReadingWithData:data];
  } @catch (NSException *exception) {
    [self release];
    HeraldRefuseArchive(@"%@", exception.reason);
    return nil;
  }
}

- (NSSet *)allowedClasses {
  return objc_getAssociatedObject(self, &allowedKey);
}

- (id)herald_allowing:(NSSet *)classes decode:(id (^)(void))decode {
  NSSet *outer = [self.allowedClasses retain];
  objc_setAssociatedObject(self, &allowedKey, classes, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  @try {
    return decode();
  } @finally {
    objc_setAssociatedObject(self, &allowedKey, outer, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [outer release];
  }
}

- (id)herald_alsoAllowing:(NSSet *)classes decode:(id (^)(void))decode {
  if (!_requiresSecureCoding || !classes)
    return decode();
  return [self herald_allowing:[classes setByAddingObjectsFromSet:self.allowedClasses]
                        decode:decode];
}

- (id)decodeObjectOfClasses:(NSSet *)classes forKey:(NSString *)key {
  if (!_requiresSecureCoding)
    return [self decodeObjectForKey:key];
  return [self herald_unlessFailed:^{
    id object = [self herald_allowing:classes
                               decode:^{
                                 return [self decodeObjectForKey:key];
                               }];
    if (isPlainValue(object))
      requireAmong([object class], classes);
    return object;
  }];
}

- (NSDictionary *)herald_classEntryOf:(NSDictionary *)entry {
  return _objects [[entry [@"$class"] [@"CF$UID"] unsignedIntValue]];
}

// A class that the delegate supplies is recorded, so that Base makes an instance of that one.
- (Class)herald_classOf:(NSDictionary *)entry {
  NSDictionary *description = [self herald_classEntryOf:entry];
  NSString *name = description[@"$classname"];
  Class cls = [self classForClassName:name] ?: [self.class classForClassName:name];
  cls = cls ?: NSClassFromString(name);
  if (cls)
    return cls;
  cls = [_delegate unarchiver:self
      cannotDecodeObjectOfClassName:name
                    originalClasses:description[@"$classes"]];
  if (!cls)
    HeraldRefuseArchive(@"there is no class named %@", name);
  [self setClass:cls forClassName:name];
  return cls;
}

// Returns the class that the entry names, if it names one and that matters.
- (Class)herald_check:(id)entry {
  if (![entry isKindOfClass:[NSDictionary class]]) {
    if (_requiresSecureCoding && !isPlainValue(entry))
      HeraldRefuseArchive(@"it has an array that does not say its class");
    return Nil;
  }
  BOOL mayBeOldStyleArray = entry[@"NS.count"] || entry[@"NS.type"] || entry[@"NS.size"];
  if (!_requiresSecureCoding && !mayBeOldStyleArray)
    return Nil;
  Class cls = [self herald_classOf:entry];
  BOOL isOldStyleArray = cls == [_NSKeyedCoderOldStyleArray class];
  if (_requiresSecureCoding) {
    requireAmong(cls, self.allowedClasses);
    if (!isOldStyleArray && !HeraldSupportsSecureCoding(cls))
      HeraldRefuseArchive(@"it has an instance of %@, which does not support secure coding", cls);
  }
  if (isOldStyleArray)
    checkOldStyleArray(entry);
  return cls;
}

- (id)_decodeObject:(unsigned)index {
  if (index >= _objects.count)
    HeraldRefuseArchive(@"it refers to object %u, but has only %lu", index, _objects.count);
  if (HeraldStackIsLow())
    HeraldRefuseArchive(@"its objects are nested too deeply for this thread's stack");
  NSDictionary *entry = _keyMap;
  unsigned position = _cursor;
  @try {
    Class cls = [self herald_check:_objects[index]];
    if (!cls)
      return [self base__decodeObject:index];
    return [self herald_alsoAllowing:partsOf(cls)
                              decode:^{
                                return [self base__decodeObject:index];
                              }];
  } @catch (id exception) {
    [self herald_abandon:GSIArrayItemAtIndex(_objMap, index).obj after:exception];
    @throw;
  } @finally {
    _keyMap = entry;
    _cursor = position;
  }
}

+ (id)herald_rootOfClasses:(NSSet *)classes
                  fromData:(NSData *)data
                     error:(NSError **)error
                     check:(void (^)(id root))check {
  __block BOOL isMissing = NO;
  id result = HeraldResultOrError(error, NSCoderReadCorruptError, ^{
    NSKeyedUnarchiver *unarchiver = [[[self alloc] initForReadingWithData:data] autorelease];
    if (!unarchiver)
      HeraldRefuseArchive(@"it is not a property list");
    unarchiver.requiresSecureCoding = YES;
    // An exception would leak each object whose -initWithCoder: it passed through.
    unarchiver.decodingFailurePolicy = kHeraldSetErrorAndReturn;
    id root = [unarchiver decodeObjectOfClasses:classes forKey:@"root"];
    unarchiver.decodingFailurePolicy = kHeraldRaiseException;
    if (unarchiver.error)
      [unarchiver failWithError:unarchiver.error];
    [unarchiver finishDecoding];
    isMissing = !root;
    if (root && check)
      check(root);
    return root;
  });
  if (isMissing && error)
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:NSCoderValueNotFoundError
                             userInfo:nil];
  return result;
}

+ (id)unarchivedObjectOfClasses:(NSSet *)classes fromData:(NSData *)data error:(NSError **)error {
  return [self herald_rootOfClasses:classes fromData:data error:error check:nil];
}

+ (NSArray *)unarchivedArrayOfObjectsOfClasses:(NSSet *)classes
                                      fromData:(NSData *)data
                                         error:(NSError **)error {
  return [self herald_rootOfClasses:[classes setByAddingObject:[NSArray class]]
                           fromData:data
                              error:error
                              check:^(id root) {
                                requireAmong([root class], [NSSet setWithObject:[NSArray class]]);
                                requireAllAmong(root, classes);
                              }];
}

+ (NSDictionary *)unarchivedDictionaryWithKeysOfClasses:(NSSet *)keyClasses
                                       objectsOfClasses:(NSSet *)valueClasses
                                               fromData:(NSData *)data
                                                  error:(NSError **)error {
  NSSet *container = [NSSet setWithObject:[NSDictionary class]];
  NSSet *contents = [keyClasses setByAddingObjectsFromSet:valueClasses];
  return [self herald_rootOfClasses:[container setByAddingObjectsFromSet:contents]
                           fromData:data
                              error:error
                              check:^(id root) {
                                requireAmong([root class], container);
                                requireAllAmong([root allKeys], keyClasses);
                                requireAllAmong([root allValues], valueClasses);
                              }];
}

@end
