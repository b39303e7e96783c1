// The two halves of NSJSONSerialization.
#import <Foundation/Foundation.h>

#import <locale.h>

// As on a Mac.
enum { kDeepestNesting = 512 };

// The writing options that Base's header lacks.
enum { kSortedKeys = 1 << 1, kWithoutEscapingSlashes = 1 << 3 };

// The letters that may follow a backslash, and what each stands for.
static const char kLetters[] = "\"\\/bfnrt", kMeanings[] = "\"\\/\b\f\n\r\t";

#pragma GCC visibility push(hidden)

// Each returns an autoreleased object, or else nil and what is wrong.
id HeraldReadJson(const char *utf8, size_t length, NSJSONReadingOptions options, NSString **fault);
NSData *HeraldWriteJson(id object, NSJSONWritingOptions options, NSString **fault);

// The program's own locale may have a decimal comma.
locale_t HeraldJsonLocale(void);

#pragma GCC visibility pop
