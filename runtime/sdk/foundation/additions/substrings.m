// A string's lines, words, sentences and characters. Base's enumeration raises an exception when
// it goes backwards.
#import <Foundation/NSData.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSString.h>
#import <unicode/ubrk.h>

// A part, and the range that also has the separators after it.
typedef struct {
  NSRange text, whole;
} Part;

static void addLines(NSMutableData *parts, NSString *text, BOOL areParagraphs) {
  for (NSUInteger start = 0, end, textEnd; start < text.length; start = end) {
    if (areParagraphs)
      [text getParagraphStart:NULL end:&end contentsEnd:&textEnd forRange:NSMakeRange(start, 0)];
    else
      [text getLineStart:NULL end:&end contentsEnd:&textEnd forRange:NSMakeRange(start, 0)];
    [parts appendBytes:&(Part) {
      {start, textEnd - start}, { start, end - start }
    }
                length:sizeof(Part)];
  }
}

static void addPieces(NSMutableData *parts, NSString *text, UBreakIteratorType type,
                      NSLocale *locale) {
  UChar *characters = [NSMutableData dataWithLength:(text.length + 1) * 2].mutableBytes;
  [text getCharacters:characters range:NSMakeRange(0, text.length)];
  UErrorCode status = U_ZERO_ERROR;
  UBreakIterator *breaks = ubrk_open(type, locale.localeIdentifier.UTF8String ?: "", characters,
                                     (int32_t)text.length, &status);
  if (U_FAILURE(status))
    return;
  for (int32_t start = 0, end; (end = ubrk_next(breaks)) != UBRK_DONE; start = end) {
    if (type != UBRK_WORD || ubrk_getRuleStatus(breaks) >= UBRK_WORD_NONE_LIMIT) {
      NSUInteger wholeStart = parts.length ? start : 0;
      [parts appendBytes:&(Part) {
        {start, end - start}, { wholeStart }
      }
                  length:sizeof(Part)];
    }
    if (parts.length) {
      Part *last = (Part *)(parts.mutableBytes + parts.length) - 1;
      last->whole.length = end - last->whole.location;
    }
  }
  ubrk_close(breaks);
}

@implementation NSString (HeraldParts)

- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(void (^)(NSString *, NSRange, NSRange, BOOL *))block {
  NSString *text = [self substringWithRange:range];
  NSMutableData *found = [NSMutableData data];
  NSUInteger kind = options & 0xff;
  if (kind == NSStringEnumerationByLines || kind == NSStringEnumerationByParagraphs)
    addLines(found, text, kind == NSStringEnumerationByParagraphs);
  else
    addPieces(found, text,
              kind == NSStringEnumerationByWords       ? UBRK_WORD
              : kind == NSStringEnumerationBySentences ? UBRK_SENTENCE
                                                       : UBRK_CHARACTER,
              options & NSStringEnumerationLocalized ? NSLocale.currentLocale : nil);

  const Part *parts = found.bytes;
  NSUInteger count = found.length / sizeof(Part), length = self.length;
  BOOL isReverse = (options & NSStringEnumerationReverse) != 0, stop = NO;
  for (NSUInteger i = 0; i < count && !stop; ++i) {
    Part part = parts[isReverse ? count - 1 - i : i];
    NSString *substring = options & NSStringEnumerationSubstringNotRequired
                              ? nil
                              : [text substringWithRange:part.text];
    // The block may have changed the length of an earlier part of a mutable string.
    NSUInteger offset = range.location + (isReverse ? 0 : self.length - length);
    part.text.location += offset;
    part.whole.location += offset;
    block(substring, part.text, part.whole, &stop);
  }
}

@end
