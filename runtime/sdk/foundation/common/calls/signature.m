// NSMethodSignature. Base's could not read long double or a block's extended signature, and it
// dropped the frame offsets, which are all that tells a structure's true size.
// REPLACES: NSMethodSignature.m
#import "signature.h"

#import "common/types/method-search.h"
#import "common/types/text-table.h"

#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <objc/encoding.h>
#import <stdatomic.h>

// A vector is encoded as nothing, so its offset runs on from the one before. This is the least
// that can give: 8 for the selector, and then 16.
enum { kLeastJoinedOffsets = 816 };

static long readOffset(const char **cursor) {
  *cursor += strspn(*cursor, "+-");
  // No offset starts with a zero, so this is a block's own, joined with a vector's.
  if (**cursor == '0' && isdigit((*cursor)[1]))
    return strtol(*cursor, (char **)cursor, 10) + INT_MAX;
  return isdigit(**cursor) ? strtol(*cursor, (char **)cursor, 10) : 0;
}

@implementation NSMethodSignature {
  char *_encoding;
  HeraldType *_result;
  NSMutableArray<HeraldType *> *_declared;
  NSMutableArray<HeraldType *> *_passed;
  _Atomic(HeraldCall *) _call;
}

- (void)addArgument:(HeraldType *)type at:(long)offset endingAt:(long)end {
  BOOL isMeasured = HeraldHasTrueOffsets(_encoding) && offset > 0;
  const char *pointer = @encode(void *);
  [_declared addObject:type];
  if (type->code == _C_ARY_B)
    type = [HeraldType typeAt:&pointer];
  [_passed addObject:type];
  [type settleWithSize:isMeasured && type->members && end > offset ? end - offset : 0];
  if (isMeasured && offset >= kLeastJoinedOffsets && offset > end)
    type->problem = "a vector follows it, and the compiler has no encoding for those";
}

// A result has no offsets, but an argument of the same type tells as much.
- (void)settleResult {
  for (HeraldType *type in _passed)
    if (type->members && strcmp(type->text, _result->text) == 0)
      return ASSIGN(_result, type);
  [_result settleWithSize:0];
}

- (void)readEncoding:(const char *)next {
  _encoding = strdup(next);
  _declared = [NSMutableArray new];
  _passed = [NSMutableArray new];
  _result = [[HeraldType typeAt:&next] retain];
  long frameEnd = readOffset(&next), offset = 0;
  HeraldType *previous = nil;
  while (*next) {
    const char *start = next;
    HeraldType *type = [HeraldType typeAt:&next];
    long nextOffset = readOffset(&next);
    if (next == start)
      [NSException raise:NSInvalidArgumentException
                  format:@"cannot read the types '%.200s': a bracket is not open", _encoding];
    if (previous)
      [self addArgument:previous at:offset endingAt:nextOffset];
    previous = type;
    offset = nextOffset;
  }
  if (previous)
    [self addArgument:previous at:offset endingAt:frameEnd];
  [self settleResult];
}

- (void)dealloc {
  free(_encoding);
  [_result release];
  [_declared release];
  [_passed release];
  [super dealloc];
}

- (BOOL)hasArgumentWhere:(BOOL (^)(HeraldType *))test {
  for (HeraldType *type in _passed)
    if (test(type))
      return YES;
  return NO;
}

// There is one signature for each encoding. It lives for ever, as the code of its calls must.
+ (NSMethodSignature *)signatureWithObjCTypes:(const char *)encoding {
  static HeraldTextTable signatures;
  if (!encoding || !*encoding)
    return nil;
  NSMethodSignature *known = HeraldTableGet(&signatures, encoding);
  if (known)
    return known;
  @autoreleasepool {
    NSMethodSignature *signature = [[NSMethodSignature new] autorelease];
    [signature readEncoding:encoding];
    known = HeraldTableAdd(&signatures, encoding, signature);
    if (known == signature && [signature hasArgumentWhere:^BOOL(HeraldType *type) {
          return !type->problem && type->traits & kHasBitField;
        }])
      HeraldRememberMethodTypes(signature->_encoding);
  }
  return known;
}

+ (NSMethodSignature *)herald_signatureWithForeignTypes:(const char *)encoding {
  NSMethodSignature *signature = [self signatureWithObjCTypes:encoding];
  if (![signature hasArgumentWhere:^BOOL(HeraldType *type) {
        return type->problem && type->members;
      }])
    return signature;
  NSMutableData *bare = [NSMutableData dataWithLength:strlen(encoding) + 1];
  char *end = stpcpy(bare.mutableBytes, signature->_result->text);
  for (HeraldType *type in signature->_declared)
    end = stpcpy(end, type->text);
  return [self signatureWithObjCTypes:bare.bytes];
}

- (NSUInteger)numberOfArguments {
  return _declared.count;
}

- (void)checkIndex:(NSUInteger)index {
  if (index >= _declared.count)
    [NSException raise:NSInvalidArgumentException
                format:@"there is no argument %ld in the types '%s', which have %lu", (long)index,
                       _encoding, _declared.count];
}

- (const char *)getArgumentTypeAtIndex:(NSUInteger)index {
  [self checkIndex:index];
  return _declared[index]->text;
}

- (const char *)methodReturnType {
  return _result->text;
}

- (NSUInteger)methodReturnLength {
  return _result->layouts[kUsualReading].size;
}

- (NSUInteger)frameLength {
  NSUInteger length = 0;
  for (HeraldType *type in _passed)
    length += HeraldRoundUp(type->layouts[kUsualReading].size, sizeof(void *));
  return length;
}

- (BOOL)isOneway {
  return (objc_get_type_qualifiers(_result->text) & _F_ONEWAY) != 0;
}

- (BOOL)isEqual:(NSMethodSignature *)other {
  if (![other isKindOfClass:[NSMethodSignature class]] || ![self herald_agreesWith:other])
    return NO;
  BOOL isEqual = self.isOneway == other.isOneway && _result->code == other->_result->code;
  for (NSUInteger index = 0; index < _declared.count; ++index)
    isEqual &= _declared[index]->code == other->_declared[index]->code;
  return isEqual;
}

- (NSUInteger)hash {
  return _declared.count << CHAR_BIT | _result->code;
}

// Libraries that forward by hand look for the second line, to choose _objc_msgForward_stret.
- (NSString *)debugDescription {
  BOOL isStret = NO;
  @try {
    isStret = self.herald_call->returnsThroughFirstArgument;
  } @catch (NSException *refusal) {
    return [NSString stringWithFormat:@"%@ %@", self, refusal.reason];
  }
  return [NSString stringWithFormat:@"%@ %s\n    is special struct return? %s", self, _encoding,
                                    isStret ? "YES" : "NO"];
}

- (const char *)methodType {
  return _encoding;
}

- (HeraldType *)herald_typeOfArgument:(NSUInteger)index {
  [self checkIndex:index];
  return _passed[index];
}

- (HeraldType *)herald_resultType {
  return _result;
}

- (HeraldCall *)herald_call {
  if (!_call) {
    HeraldCall *call = [[HeraldCall alloc] initWithSignature:self], *none = nil;
    if (!atomic_compare_exchange_strong(&_call, &none, call))
      [call release];
  }
  return _call;
}

- (BOOL)herald_agreesWith:(NSMethodSignature *)other {
  if (other == self)
    return YES;
  if (!other || _declared.count != other->_declared.count || ![_result agreesWith:other->_result])
    return NO;
  for (NSUInteger index = 0; index < _declared.count; ++index)
    if (![_declared[index] agreesWith:other->_declared[index]])
      return NO;
  return YES;
}

@end
