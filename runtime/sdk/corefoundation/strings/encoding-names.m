// Encodings by their numbers in Core Foundation, Foundation and Windows, and their IANA names.

#import "bridge.h"

#include <unicode/ucnv.h>

// Foundation's number for an encoding that has no small one is Core Foundation's with this bit.
static const unsigned long kDerived = 0x80000000;

typedef struct {
  CFStringEncoding encoding;
  CFStringRef name;
  UInt32 codePage;
  unsigned long foundation; // Zero if it is derived.
} Encoding;

#define ROW(encoding, name, ...) {kCFStringEncoding##encoding, CFSTR(name), __VA_ARGS__}
static const Encoding kEncodings[] = {
    ROW(UTF8, "utf-8", 65001, NSUTF8StringEncoding),
    ROW(UTF16, "utf-16", 1200, NSUnicodeStringEncoding),
    ROW(UTF16BE, "utf-16be", 1201),
    ROW(UTF16LE, "utf-16le", 1200),
    ROW(UTF32, "utf-32", 12000),
    ROW(UTF32BE, "utf-32be", 12001),
    ROW(UTF32LE, "utf-32le", 12000),
    ROW(UTF7, "utf-7", 65000),
    ROW(ASCII, "us-ascii", 20127, NSASCIIStringEncoding),
    ROW(MacRoman, "macintosh", 10000, NSMacOSRomanStringEncoding),
    ROW(NextStepLatin, "x-nextstep", 0, NSNEXTSTEPStringEncoding),
    {kCFStringEncodingNonLossyASCII, NULL, 0, NSNonLossyASCIIStringEncoding},
    ROW(ISOLatin1, "iso-8859-1", 28591, NSISOLatin1StringEncoding),
    ROW(ISOLatin2, "iso-8859-2", 28592, NSISOLatin2StringEncoding),
    ROW(ISOLatin3, "iso-8859-3", 28593),
    ROW(ISOLatin4, "iso-8859-4", 28594),
    ROW(ISOLatinCyrillic, "iso-8859-5", 28595),
    ROW(ISOLatinArabic, "iso-8859-6", 28596),
    ROW(ISOLatinGreek, "iso-8859-7", 28597),
    ROW(ISOLatinHebrew, "iso-8859-8", 28598),
    ROW(ISOLatin5, "iso-8859-9", 28599),
    ROW(ISOLatin6, "iso-8859-10", 0),
    ROW(ISOLatinThai, "iso-8859-11", 0),
    ROW(ISOLatin7, "iso-8859-13", 28603),
    ROW(ISOLatin8, "iso-8859-14", 0),
    ROW(ISOLatin9, "iso-8859-15", 28605),
    ROW(ISOLatin10, "iso-8859-16", 0),
    ROW(MacCyrillic, "x-mac-cyrillic", 10007),
    ROW(DOSLatinUS, "cp437", 437),
    ROW(DOSGreek, "cp737", 737),
    ROW(DOSBalticRim, "cp775", 775),
    ROW(DOSLatin1, "cp850", 850),
    ROW(DOSLatin2, "cp852", 852),
    ROW(DOSCyrillic, "cp855", 855),
    ROW(DOSTurkish, "cp857", 857),
    ROW(DOSRussian, "cp866", 866),
    ROW(DOSThai, "cp874", 874),
    ROW(DOSJapanese, "cp932", 932),
    ROW(DOSChineseSimplif, "cp936", 936),
    ROW(DOSKorean, "cp949", 949),
    ROW(DOSChineseTrad, "cp950", 950),
    ROW(DOSGreek1, "cp851", 851),
    ROW(DOSPortuguese, "cp860", 860),
    ROW(DOSIcelandic, "cp861", 861),
    ROW(DOSHebrew, "cp862", 862),
    ROW(DOSCanadianFrench, "cp863", 863),
    ROW(DOSArabic, "cp864", 864),
    ROW(DOSNordic, "cp865", 865),
    ROW(DOSGreek2, "cp869", 869),
    ROW(WindowsLatin1, "windows-1252", 1252, NSWindowsCP1252StringEncoding),
    ROW(WindowsLatin2, "windows-1250", 1250, NSWindowsCP1250StringEncoding),
    ROW(WindowsCyrillic, "windows-1251", 1251, NSWindowsCP1251StringEncoding),
    ROW(WindowsGreek, "windows-1253", 1253, NSWindowsCP1253StringEncoding),
    ROW(WindowsLatin5, "windows-1254", 1254, NSWindowsCP1254StringEncoding),
    ROW(WindowsHebrew, "windows-1255", 1255),
    ROW(WindowsArabic, "windows-1256", 1256),
    ROW(WindowsBalticRim, "windows-1257", 1257),
    ROW(WindowsVietnamese, "windows-1258", 1258),
    ROW(GB_2312_80, "gb_2312-80", 0),
    ROW(GBK_95, "gbk", 936),
    ROW(GB_18030_2000, "gb18030", 54936),
    ROW(ISO_2022_JP, "iso-2022-jp", 50221, NSISO2022JPStringEncoding),
    ROW(EUC_JP, "euc-jp", 51932, NSJapaneseEUCStringEncoding),
    ROW(EUC_CN, "gb2312", 51936),
    ROW(EUC_KR, "euc-kr", 51949),
    ROW(ShiftJIS, "shift_jis", 932, NSShiftJISStringEncoding),
    ROW(KOI8_R, "koi8-r", 20866),
    ROW(Big5, "big5", 950),
    ROW(ISO_2022_CN, "iso-2022-cn", 50227),
    ROW(ISO_2022_KR, "iso-2022-kr", 50225),
    ROW(EUC_TW, "euc-tw", 0),
    ROW(Big5_HKSCS_1999, "big5-hkscs", 0),
    ROW(KOI8_U, "koi8-u", 21866),
};

static const Encoding kNoEncoding = {kCFStringEncodingInvalidId, NULL, 0,
                                     kCFStringEncodingInvalidId};

// Yields the first `row` of which the condition holds.
#define FIND(condition)                                                                            \
  ({                                                                                               \
    const Encoding *row = kEncodings, *end = row + sizeof kEncodings / sizeof *kEncodings;         \
    while (row < end && !(condition))                                                              \
      ++row;                                                                                       \
    row < end ? row : &kNoEncoding;                                                                \
  })

static unsigned long foundationNumber(const Encoding *row) {
  return row->foundation ?: kDerived | row->encoding;
}

Boolean CFStringIsEncodingAvailable(CFStringEncoding encoding) {
  return FIND(row->encoding == encoding) != &kNoEncoding;
}

static CFStringEncoding available[sizeof kEncodings / sizeof *kEncodings + 1];

static void listEncodings(void) {
  size_t count = sizeof kEncodings / sizeof *kEncodings;
  for (size_t i = 0; i < count; ++i)
    available[i] = kEncodings[i].encoding;
  available[count] = kCFStringEncodingInvalidId;
}

const CFStringEncoding *CFStringGetListOfAvailableEncodings(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, listEncodings);
  return available;
}

CFStringRef CFStringGetNameOfEncoding(CFStringEncoding encoding) {
  return CFStringConvertEncodingToIANACharSetName(encoding);
}

CFStringEncoding CFStringGetSystemEncoding(void) { return kCFStringEncodingUTF8; }

unsigned long CFStringConvertEncodingToNSStringEncoding(CFStringEncoding encoding) {
  return foundationNumber(FIND(row->encoding == encoding));
}

CFStringEncoding CFStringConvertNSStringEncodingToEncoding(unsigned long encoding) {
  return FIND(foundationNumber(row) == encoding || (kDerived | row->encoding) == encoding)
      ->encoding;
}

UInt32 CFStringConvertEncodingToWindowsCodepage(CFStringEncoding encoding) {
  return FIND(row->encoding == encoding)->codePage ?: kCFStringEncodingInvalidId;
}

CFStringEncoding CFStringConvertWindowsCodepageToEncoding(UInt32 codePage) {
  return FIND(codePage && row->codePage == codePage)->encoding;
}

CFStringRef CFStringConvertEncodingToIANACharSetName(CFStringEncoding encoding) {
  return FIND(row->encoding == encoding)->name;
}

static CFStringEncoding encodingNamed(const char *name) {
  return FIND(name && row->name && ucnv_compareNames([(NSString *)row->name UTF8String], name) == 0)
      ->encoding;
}

CFStringEncoding CFStringConvertIANACharSetNameToEncoding(CFStringRef name) {
  char text[UCNV_MAX_CONVERTER_NAME_LENGTH];
  if (!name || !CFStringGetCString(name, text, sizeof text, kCFStringEncodingASCII))
    return kCFStringEncodingInvalidId;
  CFStringEncoding encoding = encodingNamed(text);
  UErrorCode status = U_ZERO_ERROR;
  for (uint16_t alias = 0;
       encoding == kCFStringEncodingInvalidId && alias < ucnv_countAliases(text, &status); ++alias)
    encoding = encodingNamed(ucnv_getAlias(text, alias, &status));
  return encoding;
}
