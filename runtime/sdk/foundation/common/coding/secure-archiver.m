// NSKeyedArchiver can require secure coding, where Base gave nil. It also survives an object that
// raises, after which Base freed that object's entry twice.
// EXTENDS: NSKeyedArchiver.m
// REPLACES: +[NSKeyedArchiver archivedDataWithRootObject:]
// REPLACES: +[NSKeyedArchiver archivedDataWithRootObject:requiringSecureCoding:error:]
// WRAPS: -[NSKeyedArchiver _encodeObject:conditional:]
#import "secure-coding.h"

#import <Foundation/FoundationErrors.h>

@interface NSKeyedArchiver (HeraldWrapped)
- (id)base__encodeObject:(id)object conditional:(BOOL)isConditional;
@end

static NSData *archive(Class archiverClass, id root, BOOL isSecure) {
  NSMutableData *data = [NSMutableData data];
  NSKeyedArchiver *archiver = [[archiverClass alloc] initForWritingWithMutableData:data];
  @try {
    archiver.requiresSecureCoding = isSecure;
    [archiver encodeObject:root forKey:@"root"];
    [archiver finishEncoding];
  } @finally {
    [archiver release];
  }
  return [[data copy] autorelease];
}

@implementation NSKeyedArchiver (HeraldSecureCoding)

+ (NSData *)archivedDataWithRootObject:(id)root {
  return archive(self, root, NO);
}

+ (NSData *)archivedDataWithRootObject:(id)root
                 requiringSecureCoding:(BOOL)isSecure
                                 error:(NSError **)error {
  return HeraldResultOrError(error, NSCoderInvalidValueError, ^{
    return archive(self, root, isSecure);
  });
}

- (id)_encodeObject:(id)object conditional:(BOOL)isConditional {
  if (HeraldStackIsLow())
    [NSException
         raise:NSInvalidArchiveOperationException
        format:@"cannot archive objects that are nested too deeply for this thread's stack"];
  NSMutableDictionary *entry = _enc;
  unsigned position = _keyNum;
  id reference;
  @try {
    reference = [self base__encodeObject:object conditional:isConditional];
  } @finally {
    _enc = entry;
    _keyNum = position;
  }
  if (!_requiresSecureCoding || !object || isConditional)
    return reference;

  id written = GSIMapNodeForKey(_repMap, (GSIMapKey)object)->value.obj;
  Class cls = [written classForKeyedArchiver] ?: [written class];
  if (cls && cls != [_NSKeyedCoderOldStyleArray class] && !HeraldSupportsSecureCoding(cls))
    [NSException
         raise:NSInvalidArchiveOperationException
        format:@"cannot archive an instance of %@, which does not support secure coding", cls];
  return reference;
}

@end
