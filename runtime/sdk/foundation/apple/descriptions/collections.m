// Collections describe themselves line for line as on a Mac, where tests and logs compare the text.
// Base wrote one line, and wrote a set as an array.

#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSString.h>

#include <ctype.h>

static NSString *indentation(NSUInteger level) {
  return [@"" stringByPaddingToLength:4 * level withString:@" " startingAtIndex:0];
}

// Anything but a word of ASCII letters and digits is quoted, as in an old property list.
static NSString *quoted(NSString *text) {
  NSUInteger length = [text length];
  BOOL isWord = length > 0;
  for (NSUInteger index = 0; isWord && index < length; ++index)
    isWord = [text characterAtIndex:index] < 0x80 && isalnum([text characterAtIndex:index]);
  if (isWord)
    return text;
  static const char kSpecial[] = "\"\\\a\b\t\n\v\f", kLetters[] = "\"\\abtnvf";
  NSMutableString *result = [NSMutableString stringWithString:@"\""];
  for (NSUInteger index = 0; index < length; ++index) {
    unichar unit = [text characterAtIndex:index];
    const char *special = unit > 0 && unit < 0x80 ? strchr(kSpecial, unit) : NULL;
    if (special)
      [result appendFormat:@"\\%c", kLetters[special - kSpecial]];
    else
      [result appendFormat:unit > 0 && unit < 0x80 ? @"%c" : @"\\U%04x", unit];
  }
  [result appendString:@"\""];
  return result;
}

// A set quotes its strings, and an array or a dictionary the text of other objects too.
static NSString *describe(id object, id locale, NSUInteger level, BOOL quotesAll) {
  if ([object isKindOfClass:[NSString class]])
    return quoted([object description]);
  if ([object respondsToSelector:@selector(descriptionWithLocale:indent:)])
    return [(NSArray *)object descriptionWithLocale:locale indent:level];
  NSString *text = [object respondsToSelector:@selector(descriptionWithLocale:)]
                       ? [object descriptionWithLocale:locale]
                       : [object description];
  return quotesAll && ![object isKindOfClass:[NSData class]] ? quoted(text) : text;
}

static NSString *describeList(id<NSFastEnumeration> objects, id locale, NSUInteger level,
                              BOOL isSet) {
  NSString *outer = indentation(level), *inner = indentation(level + 1), *separator = @"";
  NSMutableString *text = [NSMutableString stringWithFormat:@"%@%@", outer, isSet ? @"{(" : @"("];
  for (id object in objects) {
    @autoreleasepool {
      [text
          appendFormat:@"%@\n%@%@", separator, inner, describe(object, locale, level + 1, !isSet)];
    }
    separator = @",";
  }
  [text appendFormat:@"\n%@%@", outer, isSet ? @")}" : @")"];
  return text;
}

static NSString *describeDictionary(NSDictionary *dictionary, id locale, NSUInteger level) {
  NSArray *keys = [dictionary allKeys];
  BOOL areStrings = YES;
  for (id key in keys)
    areStrings &= [key isKindOfClass:[NSString class]];
  NSString *outer = indentation(level), *inner = indentation(level + 1);
  NSMutableString *text = [NSMutableString stringWithFormat:@"%@{\n", outer];
  for (id key in areStrings ? [keys sortedArrayUsingSelector:@selector(compare:)] : keys) {
    @autoreleasepool {
      [text appendFormat:@"%@%@ = %@;\n", inner, describe(key, locale, level + 1, YES),
                         describe([dictionary objectForKey:key], locale, level + 1, YES)];
    }
  }
  [text appendFormat:@"%@}", outer];
  return text;
}

// A category may well replace a method of its class here.
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@implementation NSArray (HeraldDescription)
- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return describeList(self, locale, level, NO);
}
@end

@implementation NSDictionary (HeraldDescription)
- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return describeDictionary(self, locale, level);
}
@end

@implementation NSSet (HeraldDescription)
- (NSString *)descriptionWithLocale:(id)locale {
  return describeList(self, locale, 0, YES);
}
- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return describeList(self, locale, level, YES);
}
@end

// Base's header has a flag for the indentation; see ordered-set.m.
#pragma clang diagnostic ignored "-Wmismatched-parameter-types"

@implementation NSOrderedSet (HeraldDescription)
- (NSString *)descriptionWithLocale:(id)locale {
  return describeList(self, locale, 0, YES);
}
- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return describeList(self, locale, level, YES);
}
@end
