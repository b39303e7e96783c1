// Reads os_log's formats. Each plain conversion is passed on to printf.

#include "log.h"
#include <errno.h>
#include <objc/NSObject.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Foundation, which is built later, supplies this.
@interface NSObject (HeraldText)
- (const char *)UTF8String;
@end

// One conversion, such as %{public}-8.*s.
struct Conversion {
  const char *tags;
  size_t tagsLength;
  char flags[8];
  int width, precision;
  // The letters before the last, such as "ll".
  char size[3];
  char letter;
};

static bool hasTag(const struct Conversion *conversion, const char *tag) {
  const char *end = conversion->tags + conversion->tagsLength;
  for (const char *word = conversion->tags; word < end; word++) {
    size_t length = strcspn(word, ", }");
    if (length == strlen(tag) && memcmp(word, tag, length) == 0)
      return true;
    word += length;
  }
  return false;
}

// Skips a run of the given characters, and keeps as many of them as fit.
static const char *readRun(const char *text, const char *characters, char *run, size_t size) {
  size_t length = strspn(text, characters);
  strlcpy(run, text, length < size ? length + 1 : size);
  return text + length;
}

static const char *readNumber(const char *text, int *number, va_list *values) {
  if (*text == '*') {
    *number = va_arg(*values, int);
    return text + 1;
  }
  size_t length = strspn(text, "0123456789");
  *number = length ? atoi(text) : 0;
  return text + length;
}

// Reads from just after a percent sign, and returns what follows the conversion.
static const char *readConversion(const char *text, struct Conversion *conversion,
                                  va_list *values) {
  *conversion = (struct Conversion){.tags = text, .precision = -1};
  if (*text == '{') {
    conversion->tags = ++text;
    text += conversion->tagsLength = strcspn(text, "}");
    text += *text == '}';
  }
  text = readRun(text, "-+ #0'", conversion->flags, sizeof conversion->flags);
  text = readNumber(text, &conversion->width, values);
  if (*text == '.')
    text = readNumber(text + 1, &conversion->precision, values);
  text = readRun(text, "hlLqjzt", conversion->size, sizeof conversion->size);
  conversion->letter = *text;
  return text + (*text != '\0');
}

static void printBytes(FILE *output, const struct Conversion *conversion, const uint8_t *bytes) {
  bool isUUID = hasTag(conversion, "uuid_t");
  for (int i = 0; bytes && i < conversion->precision; i++)
    fprintf(output, isUUID && i >= 4 && i <= 10 && i % 2 == 0 ? "-%02X" : "%02X", bytes[i]);
}

static const char *nameOfInteger(const struct Conversion *conversion, long value) {
  if (hasTag(conversion, "bool"))
    return value ? "true" : "false";
  return hasTag(conversion, "BOOL") ? (value ? "YES" : "NO") : NULL;
}

static void print(FILE *output, const struct Conversion *conversion, bool showsPrivate,
                  va_list *values) {
  char letter = conversion->letter;
  bool isHidden =
      !showsPrivate && (hasTag(conversion, "private") || hasTag(conversion, "sensitive") ||
                        (strchr("@sSP", letter) && !hasTag(conversion, "public")));
  char format[24];
  snprintf(format, sizeof format, "%%%s*.*%s%c", conversion->flags, conversion->size,
           letter == '@' ? 's' : letter);
#define PRINT(value) fprintf(output, format, conversion->width, conversion->precision, value)

  // A hidden value must still be taken from the list.
  if (strchr("aAeEfFgG", letter)) {
    bool isLong = conversion->size[0] == 'L';
    long double value = isLong ? va_arg(*values, long double) : va_arg(*values, double);
    if (!isHidden)
      isLong ? PRINT(value) : PRINT((double)value);
  } else if (strchr("@sSpPn", letter)) {
    void *value = va_arg(*values, void *);
    if (!isHidden && letter == '@')
      PRINT([[(id)value description] UTF8String] ?: "(null)");
    else if (!isHidden && letter == 'P')
      printBytes(output, conversion, value);
    else if (!isHidden && letter != 'n')
      PRINT(value);
  } else {
    bool isLong = conversion->size[0] && conversion->size[0] != 'h';
    long value = isLong ? va_arg(*values, long) : va_arg(*values, int);
    const char *name = nameOfInteger(conversion, value);
    if (!isHidden && name)
      fputs(name, output);
    else if (!isHidden && (hasTag(conversion, "errno") || hasTag(conversion, "darwin.errno")))
      fprintf(output, "[%ld: %s]", value, strerror(value));
    else if (!isHidden)
      isLong ? PRINT(value) : PRINT((int)value);
  }
  if (isHidden)
    fputs("<private>", output);
#undef PRINT
}

void formatLogMessage(FILE *output, bool showsPrivate, const char *format, va_list *values) {
  int error = errno;
  while (*format) {
    if (*format != '%') {
      fputc(*format++, output);
      continue;
    }
    struct Conversion conversion;
    format = readConversion(format + 1, &conversion, values);
    if (conversion.letter == '%')
      fputc('%', output);
    else if (conversion.letter == 'm')
      fputs(strerror(error), output);
    else if (conversion.letter)
      print(output, &conversion, showsPrivate, values);
  }
}
