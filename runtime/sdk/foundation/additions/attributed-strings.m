// The runs of an attributed string.
#import <Foundation/NSAttributedString.h>

// The block may change a mutable string inside the run that it is given, even that run's length.
static void enumerateRuns(NSAttributedString *text, NSRange range, BOOL isReverse,
                          id (^valueAt)(NSUInteger index, NSRange *run, NSRange limits),
                          void(NS_NOESCAPE ^ block)(id, NSRange, BOOL *)) {
  for (BOOL stop = NO; range.length && !stop;) {
    NSRange run;
    id value = valueAt(isReverse ? NSMaxRange(range) - 1 : range.location, &run, range);
    run = NSIntersectionRange(run, range);
    NSUInteger before = text.length;
    block(value, run, &stop);
    range.length -= run.length;
    if (!isReverse)
      range.location += run.length + text.length - before;
  }
}

@implementation NSAttributedString (HeraldEnumeration)

- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(void(NS_NOESCAPE ^)(NSDictionary<NSString *, id> *, NSRange,
                                                        BOOL *))block {
  id (^valueAt)(NSUInteger, NSRange *, NSRange) = ^(NSUInteger at, NSRange *run, NSRange limits) {
    return [self attributesAtIndex:at longestEffectiveRange:run inRange:limits];
  };
  enumerateRuns(self, range, options & NSAttributedStringEnumerationReverse, valueAt, block);
}

- (void)enumerateAttribute:(NSAttributedStringKey)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void(NS_NOESCAPE ^)(id, NSRange, BOOL *))block {
  id (^valueAt)(NSUInteger, NSRange *, NSRange) = ^(NSUInteger at, NSRange *run, NSRange limits) {
    return [self attribute:name atIndex:at longestEffectiveRange:run inRange:limits];
  };
  enumerateRuns(self, range, options & NSAttributedStringEnumerationReverse, valueAt, block);
}

@end
