// Comparisons and searches ignore accents and width when they are told to. Base did not.
// EXTENDS: GSString.m
// WRAPS: -[GSCString compare:options:range:] -[GSUnicodeString compare:options:range:]
// WRAPS: -[GSMutableString compare:options:range:]

#import "folded-searches.h"

#import <Foundation/NSData.h>
#import <Foundation/NSDictionary.h>

@interface NSString (HeraldAddition)
- (NSString *)stringByFoldingWithOptions:(NSUInteger)options locale:(NSLocale *)locale;
@end

static NSString *folded(NSString *text, NSUInteger options) {
  if ([text canBeConvertedToEncoding:NSASCIIStringEncoding])
    return text;
  return [text stringByFoldingWithOptions:options & kFoldingOptions locale:nil] ?: text;
}

@implementation NSString (HeraldFoldedSearches)

- (NSComparisonResult)herald_compareFolded:(NSString *)other
                                   options:(NSUInteger)options
                                     range:(NSRange)range
                                    locale:(id)locale {
  NSString *text = folded([self substringWithRange:range], options);
  return [text compare:folded(other, options)
               options:options & ~kFoldingOptions
                 range:NSMakeRange(0, [text length])
                locale:locale];
}

- (NSRange)herald_findFolded:(NSString *)other
                     options:(NSUInteger)options
                       range:(NSRange)range
                      locale:(NSLocale *)locale {
  NSString *part = [self substringWithRange:range];
  // Each unit of the folded text remembers the range of the character that it came from.
  NSMutableString *text = [NSMutableString string];
  NSMutableData *origins = [NSMutableData data];
  NSMutableDictionary *foldings = [NSMutableDictionary dictionary];
  for (NSRange origin = {0, 0}; NSMaxRange(origin) < range.length;) {
    NSUInteger start = NSMaxRange(origin);
    origin = NSMakeRange(start,
                         NSMaxRange([part rangeOfComposedCharacterSequenceAtIndex:start]) - start);
    NSString *character = [part substringWithRange:origin];
    NSString *folding = [foldings objectForKey:character];
    if (!folding)
      [foldings setObject:folding = folded(character, options) forKey:character];
    [text appendString:folding];
    for (NSUInteger unit = 0; unit < [folding length]; ++unit)
      [origins appendBytes:&origin length:sizeof origin];
  }
  NSRange found = [text rangeOfString:folded(other, options)
                              options:options & ~kFoldingOptions
                                range:NSMakeRange(0, [text length])
                               locale:locale];
  if (found.length == 0)
    return NSMakeRange(NSNotFound, 0);
  const NSRange *origin = [origins bytes];
  found = NSUnionRange(origin[found.location], origin[NSMaxRange(found) - 1]);
  return NSMakeRange(range.location + found.location, found.length);
}

@end

// clang-format off
#define COMPARE_FOLDED(Concrete)                                                                   \
  @implementation Concrete (HeraldFoldedSearches)                                                  \
  - (NSComparisonResult)compare:(NSString *)other options:(NSUInteger)options range:(NSRange)range \
  {                                                                                                \
    if (options & kFoldingOptions)                                                                 \
      return [self herald_compareFolded:other options:options range:range locale:nil];             \
    return [self base_compare:other options:options range:range];                                  \
  }                                                                                                \
  @end
// clang-format on

COMPARE_FOLDED(GSCString)
COMPARE_FOLDED(GSUnicodeString)
COMPARE_FOLDED(GSMutableString)
