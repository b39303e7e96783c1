// A format whose only conversions are objects and plain decimal integers is written in one pass.
// Base first parses every format into a table, as it must for numbered arguments.
// EXTENDS: GSFormat.m
// WRAPS: GSPrivateFormat
#import "bytes.h"

// Returns the conversion's letter, and moves from its percent sign to that. It is zero if the
// conversion is not a plain one.
static unichar takeConversion(const unichar **place, BOOL *isLong) {
  const unichar *next = *place + 1;
  *isLong = *next == 'l' || *next == 'z';
  next += *isLong + (next[0] == 'l' && next[1] == 'l');
  *place = next;
  BOOL isInteger = *next == 'd' || *next == 'i' || *next == 'u';
  return isInteger || (!*isLong && (*next == '@' || *next == '%')) ? *next : 0;
}

static BOOL isPlain(const unichar *format) {
  for (BOOL isLong; *format; ++format)
    if (*format == '%' && !takeConversion(&format, &isLong))
      return NO;
  return YES;
}

static void appendInteger(GSStr string, uint64_t bits, BOOL isSigned) {
  HeraldDigits room;
  unichar characters[sizeof room], *end = characters;
  for (const char *digit = HeraldWriteInteger(room, bits, isSigned); *digit; ++digit)
    *end++ = *digit;
  GSPrivateStrAppendUnichars(string, characters, end - characters);
}

static void appendAnyFormat(GSStr string, NSDictionary *locale, const unichar *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  base_GSPrivateFormat(string, format, arguments, locale);
  va_end(arguments);
}

static void appendObject(GSStr string, id object, NSDictionary *locale) {
  if (HeraldAppendBytesOf(string, object))
    return;
  NSString *text = [object respondsToSelector:@selector(descriptionWithLocale:)]
                       ? [object descriptionWithLocale:locale]
                       : [object description];
  if (!HeraldAppendBytesOf(string, text))
    appendAnyFormat(string, locale, u"%@", text);
}

void GSPrivateFormat(GSStr string, const unichar *format, va_list given, NSDictionary *locale) {
  if (!isPlain(format))
    return base_GSPrivateFormat(string, format, given, locale);
  va_list arguments;
  va_copy(arguments, given);
  for (;; ++format) {
    const unichar *start = format;
    while (*format && *format != '%')
      ++format;
    if (format != start)
      GSPrivateStrAppendUnichars(string, start, format - start);
    if (!*format)
      break;
    BOOL isLong;
    unichar letter = takeConversion(&format, &isLong);
    if (letter == '%') {
      GSPrivateStrAppendUnichars(string, format, 1);
    } else if (letter == '@') {
      appendObject(string, va_arg(arguments, id), locale);
    } else if (letter == 'u') {
      appendInteger(string, isLong ? va_arg(arguments, long) : va_arg(arguments, unsigned), NO);
    } else {
      appendInteger(string, isLong ? va_arg(arguments, long) : va_arg(arguments, int), YES);
    }
  }
  va_end(arguments);
}
