// CFStringTokenizer, on ICU's break iterators.

#import "bridge.h"

#include <unicode/ubrk.h>

@interface HeraldTokenizer : NSObject {
@public
  UBreakIterator *_breaks;
  UChar *_text;
  CFIndex _offset;
  BOOL _skipsSpaces;
  CFRange _token;
}
@end

@implementation HeraldTokenizer
- (void)dealloc {
  ubrk_close(_breaks);
  free(_text);
  [super dealloc];
}
@end

CFStringTokenizerRef CFStringTokenizerCreate(CFAllocatorRef allocator, CFStringRef string,
                                             CFRange range, CFOptionFlags unit,
                                             CFLocaleRef locale) {
  UBreakIteratorType type = unit == kCFStringTokenizerUnitSentence    ? UBRK_SENTENCE
                            : unit == kCFStringTokenizerUnitLineBreak ? UBRK_LINE
                                                                      : UBRK_WORD;
  UErrorCode status = U_ZERO_ERROR;
  UBreakIterator *breaks =
      POOLED(ubrk_open(type, [[(NSLocale *)locale localeIdentifier] UTF8String], NULL, 0, &status));
  if (U_FAILURE(status))
    return NULL;
  HeraldTokenizer *tokenizer = [HeraldTokenizer new];
  tokenizer->_breaks = breaks;
  tokenizer->_skipsSpaces = unit == kCFStringTokenizerUnitWord;
  CFStringTokenizerSetString((CFStringTokenizerRef)tokenizer, string, range);
  return (CFStringTokenizerRef)tokenizer;
}

void CFStringTokenizerSetString(CFStringTokenizerRef reference, CFStringRef string, CFRange range) {
  HeraldTokenizer *tokenizer = (HeraldTokenizer *)reference;
  CHECK_RANGE(range, CFStringGetLength(string));
  UChar *text = calloc(range.length + 1, sizeof *text);
  CFStringGetCharacters(string, range, text);
  UErrorCode status = U_ZERO_ERROR;
  ubrk_setText(tokenizer->_breaks, text, (int32_t)range.length, &status);
  free(tokenizer->_text);
  tokenizer->_text = text;
  tokenizer->_offset = range.location;
  tokenizer->_token = CFRangeMake(kCFNotFound, 0);
}

CFStringTokenizerTokenType CFStringTokenizerAdvanceToNextToken(CFStringTokenizerRef reference) {
  HeraldTokenizer *tokenizer = (HeraldTokenizer *)reference;
  UBreakIterator *breaks = tokenizer->_breaks;
  for (int32_t start = ubrk_current(breaks), end; (end = ubrk_next(breaks)) != UBRK_DONE;
       start = end) {
    if (tokenizer->_skipsSpaces && ubrk_getRuleStatus(breaks) < UBRK_WORD_NONE_LIMIT)
      continue;
    tokenizer->_token = CFRangeMake(tokenizer->_offset + start, end - start);
    return kCFStringTokenizerTokenNormal;
  }
  tokenizer->_token = CFRangeMake(kCFNotFound, 0);
  return kCFStringTokenizerTokenNone;
}

CFRange CFStringTokenizerGetCurrentTokenRange(CFStringTokenizerRef tokenizer) {
  return ((HeraldTokenizer *)tokenizer)->_token;
}
