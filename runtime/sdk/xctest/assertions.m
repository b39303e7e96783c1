// The functions behind the macros of XCTestAssertions.h.
#import "private.h"

#include <math.h>
#include <objc/runtime.h>

@implementation XCTInterruption
@end

void XCTMisuse(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  @throw [NSException exceptionWithName:NSInternalInconsistencyException
                                 reason:reason
                               userInfo:nil];
}

NSString *XCTString(const char *bytes) {
  return [NSString stringWithUTF8String:bytes]
             ?: [NSString stringWithCString:bytes encoding:NSISOLatin1StringEncoding];
}

NSString *_XCTFormatComment(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *comment = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  return [comment substringFromIndex:1];
}

void _XCTFail(const char *file, NSInteger line, const char *assertion, NSString *problem,
              NSString *comment) {
  NSMutableString *text = [NSMutableString stringWithString:@"failed"];
  if (assertion)
    [text insertString:[XCTString(assertion) stringByAppendingString:@" "] atIndex:0];
  if (problem.length)
    [text appendFormat:@": %@", problem];
  if (comment.length)
    [text appendFormat:@" - %@", comment];
  XCTRecordIssue(XCTMakeIssue(XCTIssueTypeAssertionFailure, text, XCTString(file), line));
}

void _XCTSkip(const char *condition, NSString *comment) {
  XCTInterruption *skip = [XCTInterruption new];
  skip.skipReason = comment.length || !condition ? comment : XCTString(condition);
  @throw skip;
}

NSString *_XCTDescribeObject(id object) {
  return object ? [NSString stringWithFormat:@"\"%@\"", object] : @"nil";
}

// Uses the fewest digits that tell the number from its neighbours.
#define DESCRIBE_REAL(Type, parse)                                                                 \
  ({                                                                                               \
    Type number = *(const Type *)value;                                                            \
    char text[64];                                                                                 \
    for (int digits = 6; digits <= 36; ++digits) {                                                 \
      snprintf(text, sizeof text, "%.*Lg", digits, (long double)number);                           \
      if (parse(text, NULL) == number)                                                             \
        break;                                                                                     \
    }                                                                                              \
    XCTString(text);                                                                               \
  })
#define DESCRIBE(format, Type) [NSString stringWithFormat:format, *(Type const *)value]

NSString *_XCTDescribeValue(const char *type, const void *value) {
  type += strspn(type, "rA");
  // clang-format off
  switch (*type) {
  case 'B': return *(const bool *)value ? @"true" : @"false";
  case 'c': return DESCRIBE(@"%d", signed char);
  case 'C': return DESCRIBE(@"%u", unsigned char);
  case 's': return DESCRIBE(@"%d", short);
  case 'S': return DESCRIBE(@"%u", unsigned short);
  case 'i': case 'l': return DESCRIBE(@"%d", int);
  case 'I': case 'L': return DESCRIBE(@"%u", unsigned);
  case 'q': return DESCRIBE(@"%lld", long long);
  case 'Q': return DESCRIBE(@"%llu", unsigned long long);
  case 'f': return DESCRIBE_REAL(float, strtof);
  case 'd': return DESCRIBE_REAL(double, strtod);
  case 'D': return DESCRIBE_REAL(long double, strtold);
  case '*': case '^': return *(void *const *)value ? DESCRIBE(@"%p", void *) : @"NULL";
  case ':': return NSStringFromSelector(*(const SEL *)value) ?: @"NULL";
  case '#': return NSStringFromClass(*(const Class *)value) ?: @"Nil";
  }
  // clang-format on
  if (*type == '@') {
    // Addresses were compared, and two objects may have one description.
    id object = *(__unsafe_unretained const id *)value;
    return object ? [NSString stringWithFormat:@"%@ at %p", _XCTDescribeObject(object), object]
                  : @"nil";
  }
  return [NSString stringWithFormat:@"a value of type %s", type];
}

NSString *_XCTRelate(NSString *a, const char *relation, NSString *b, NSString *accuracy) {
  NSString *text = [NSString stringWithFormat:@"%@ %s %@", a, relation, b];
  return accuracy ? [text stringByAppendingFormat:@" +/- %@", accuracy] : text;
}

BOOL _XCTIsNear(long double a, long double b, long double accuracy) {
  return a == b || fabsl(a - b) <= accuracy;
}

NSString *_XCTCompareObjects(id a, id b, BOOL wantsEqual) {
  if ((a == b || [a isEqual:b]) == wantsEqual)
    return nil;
  NSString *first = _XCTDescribeObject(a), *second = _XCTDescribeObject(b);
  if (wantsEqual && [first isEqual:second]) {
    first = [first stringByAppendingFormat:@" (%s)", object_getClassName(a)];
    second = [second stringByAppendingFormat:@" (%s)", object_getClassName(b)];
  }
  return _XCTRelate(first, wantsEqual ? "is not equal to" : "is equal to", second, nil);
}

// An interruption is not the assertion's to catch, so this throws it again.
NSString *_XCTDescribeThrow(id thrown) {
  if ([thrown isKindOfClass:[XCTInterruption class]])
    @throw thrown;
  if ([thrown isKindOfClass:[NSException class]])
    return [NSString stringWithFormat:@"threw %@: %@", [thrown name], [thrown reason]];
  return thrown ? [@"threw " stringByAppendingString:_XCTDescribeObject(thrown)]
                : @"threw an exception that is no object";
}

NSString *_XCTJudgeThrow(id thrown, BOOL wanted, Class kind, NSString *name) {
  NSString *description = _XCTDescribeThrow(thrown);
  BOOL matches = (!kind || [thrown isKindOfClass:kind]) && (!name || [name isEqual:[thrown name]]);
  return matches == wanted ? nil : description;
}

NSString *_XCTJudgeNoThrow(BOOL wanted) { return wanted ? @"threw nothing" : nil; }
