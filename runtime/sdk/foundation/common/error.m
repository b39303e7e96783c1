// Errors compare by their content, and +new makes one. Base compared addresses, and gave nil.
// Their archives keep a code of 64 bits.
// EXTENDS: NSError.m
// REPLACES: -[NSError init] -[NSError encodeWithCoder:] -[NSError initWithCoder:]
#import <Foundation/NSValue.h>

// An archive without keys has room only for an int, so a wider code travels among the details.
static NSString *const kWideCodeKey = @"HeraldErrorCode";

@implementation NSError (HeraldEquality)

- (id)init {
  return [self initWithDomain:@"" code:0 userInfo:nil];
}

- (void)encodeWithCoder:(NSCoder *)coder {
  if (coder.allowsKeyedCoding) {
    [coder encodeInteger:_wholeCode forKey:@"NSCode"];
    [coder encodeObject:_domain forKey:@"NSDomain"];
    [coder encodeObject:_userInfo forKey:@"NSUserInfo"];
    return;
  }
  int code = (int)_wholeCode;
  NSDictionary *details = _userInfo;
  if (code != _wholeCode) {
    details = [NSMutableDictionary dictionaryWithDictionary:details];
    [details setValue:@(_wholeCode) forKey:kWideCodeKey];
  }
  [coder encodeValuesOfObjCTypes:"i@@", &code, &_domain, &details];
}

- (id)initWithCoder:(NSCoder *)coder {
  if (coder.allowsKeyedCoding)
    return [self initWithDomain:[coder decodeObjectForKey:@"NSDomain"]
                           code:[coder decodeIntegerForKey:@"NSCode"]
                       userInfo:[coder decodeObjectForKey:@"NSUserInfo"]];
  int code;
  [coder decodeValuesOfObjCTypes:"i@@", &code, &_domain, &_userInfo];
  _wholeCode = [_userInfo[kWideCodeKey] integerValue] ?: code;
  if (_wholeCode != code) {
    _userInfo = [[_userInfo autorelease] mutableCopy];
    [_userInfo setValue:nil forKey:kWideCodeKey];
  }
  return self;
}

- (BOOL)isEqual:(NSError *)other {
  return [other isKindOfClass:[NSError class]] && self.code == other.code &&
         [self.domain isEqual:other.domain] && [self.userInfo ?: @{} isEqual:other.userInfo ?: @{}];
}

- (NSUInteger)hash {
  return self.domain.hash ^ self.code;
}

@end
