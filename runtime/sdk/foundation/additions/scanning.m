// The kinds of number that Base's scanner lacks, and regular expressions' names and templates.
#import <Foundation/NSData.h>
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSRegularExpression.h>
#import <Foundation/NSScanner.h>
#import <Foundation/NSTextCheckingResult.h>
#import <unicode/uregex.h>

// Consumes and returns the text that matches, if that comes next.
static NSString *scanPattern(NSScanner *scanner, NSString *pattern) {
  NSString *text = scanner.string;
  NSUInteger start = scanner.scanLocation;
  while (start < text.length && [scanner.charactersToBeSkipped
                                    characterIsMember:[text characterAtIndex:start]])
    ++start;
  NSRange found = [text rangeOfString:pattern
                              options:NSRegularExpressionSearch | NSAnchoredSearch
                                range:NSMakeRange(start, text.length - start)];
  if (!found.length)
    return nil;
  scanner.scanLocation = NSMaxRange(found);
  return [text substringWithRange:found];
}

@implementation NSScanner (HeraldNumbers)

- (BOOL)scanUnsignedLongLong:(unsigned long long *)result {
  NSString *number = scanPattern(self, @"\\+?[0-9]+");
  if (number && result)
    *result = strtoull(number.UTF8String, NULL, 10);
  return number != nil;
}

- (BOOL)scanHexDouble:(double *)result {
  NSString *number = scanPattern(self, @"(?i)[-+]?0x[0-9a-f]+(\\.[0-9a-f]*)?(p[-+]?[0-9]+)?");
  if (number && result) {
    // The program's locale may have a decimal comma.
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL), previous = uselocale(plain);
    *result = strtod(number.UTF8String, NULL);
    uselocale(previous);
    freelocale(plain);
  }
  return number != nil;
}

- (BOOL)scanHexFloat:(float *)result {
  double value;
  BOOL isFound = [self scanHexDouble:&value];
  if (isFound && result)
    *result = (float)value;
  return isFound;
}

- (BOOL)scanDecimal:(NSDecimal *)result {
  NSString *number = scanPattern(self, @"[-+]?([0-9]+(\\.[0-9]*)?|\\.[0-9]+)([eE][-+]?[0-9]+)?");
  if (number && result)
    NSDecimalFromString(result, number, nil);
  return number != nil;
}

@end

@implementation NSRegularExpression (HeraldTemplates)

+ (NSString *)escapedTemplateForString:(NSString *)string {
  return [[string stringByReplacingOccurrencesOfString:@"\\" withString:@"\\\\"]
      stringByReplacingOccurrencesOfString:@"$"
                                withString:@"\\$"];
}

@end

@implementation NSTextCheckingResult (HeraldNamedGroups)

- (NSRange)rangeWithName:(NSString *)name {
  NSRegularExpression *expression = self.regularExpression;
  NSData *pattern = [expression.pattern dataUsingEncoding:NSUTF16LittleEndianStringEncoding];
  BOOL hasComments = (expression.options & NSRegularExpressionAllowCommentsAndWhitespace) != 0;
  UErrorCode status = U_ZERO_ERROR;
  URegularExpression *compiled = uregex_open(pattern.bytes, (int32_t)pattern.length / 2,
                                             hasComments ? UREGEX_COMMENTS : 0, NULL, &status);
  int32_t group = uregex_groupNumberFromCName(compiled, name.UTF8String, -1, &status);
  uregex_close(compiled);
  return U_SUCCESS(status) ? [self rangeAtIndex:group] : NSMakeRange(NSNotFound, 0);
}

@end
