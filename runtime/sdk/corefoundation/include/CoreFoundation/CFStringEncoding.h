// The encodings of strings, and the conversions to and from bytes.
#pragma once

#include <CoreFoundation/CFData.h>
#include <CoreFoundation/CFStringEncodingExt.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef UInt32 CFStringEncoding;

#define kCFStringEncodingInvalidId (0xffffffffU)

typedef CF_ENUM(CFStringEncoding, CFStringBuiltInEncodings) {
  kCFStringEncodingMacRoman = 0,
  kCFStringEncodingWindowsLatin1 = 0x500,
  kCFStringEncodingISOLatin1 = 0x201,
  kCFStringEncodingNextStepLatin = 0xB01,
  kCFStringEncodingASCII = 0x600,
  kCFStringEncodingUnicode = 0x100,
  kCFStringEncodingUTF8 = 0x08000100,
  kCFStringEncodingNonLossyASCII = 0xBFF,
  kCFStringEncodingUTF16 = 0x100,
  kCFStringEncodingUTF16BE = 0x10000100,
  kCFStringEncodingUTF16LE = 0x14000100,
  kCFStringEncodingUTF32 = 0x0c000100,
  kCFStringEncodingUTF32BE = 0x18000100,
  kCFStringEncodingUTF32LE = 0x1c000100,
};

CF_EXPORT Boolean CFStringIsEncodingAvailable(CFStringEncoding encoding);
// The list ends with kCFStringEncodingInvalidId.
CF_EXPORT const CFStringEncoding *CFStringGetListOfAvailableEncodings(void);
// The name to show is here the IANA name.
CF_EXPORT CFStringRef CFStringGetNameOfEncoding(CFStringEncoding encoding);
CF_EXPORT CFStringEncoding CFStringGetSystemEncoding(void);
CF_EXPORT unsigned long CFStringConvertEncodingToNSStringEncoding(CFStringEncoding encoding);
CF_EXPORT CFStringEncoding CFStringConvertNSStringEncodingToEncoding(unsigned long encoding);
CF_EXPORT UInt32 CFStringConvertEncodingToWindowsCodepage(CFStringEncoding encoding);
CF_EXPORT CFStringEncoding CFStringConvertWindowsCodepageToEncoding(UInt32 codePage);
CF_EXPORT CFStringRef CFStringConvertEncodingToIANACharSetName(CFStringEncoding encoding);

// Ignores case and punctuation, and knows aliases such as "latin1".
CF_EXPORT CFStringEncoding CFStringConvertIANACharSetNameToEncoding(CFStringRef name);

// UTF-16 and UTF-32 may start with a byte order mark. Without one they are big-endian if external,
// and otherwise in the CPU's order.
CF_EXPORT CFStringRef CFStringCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes,
                                              CFIndex length, CFStringEncoding encoding,
                                              Boolean isExternal);

// Copies the bytes and, if that succeeds, frees them at once.
CF_EXPORT CFStringRef CFStringCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes,
                                                    CFIndex length, CFStringEncoding encoding,
                                                    Boolean isExternal, CFAllocatorRef deallocator);

CF_EXPORT CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator, const char *text,
                                                CFStringEncoding encoding);
CF_EXPORT CFStringRef CFStringCreateWithCStringNoCopy(CFAllocatorRef allocator, const char *text,
                                                      CFStringEncoding encoding,
                                                      CFAllocatorRef deallocator);
CF_EXPORT CFStringRef CFStringCreateWithFileSystemRepresentation(CFAllocatorRef allocator,
                                                                 const char *path);
CF_EXPORT CFStringRef CFStringCreateFromExternalRepresentation(CFAllocatorRef allocator,
                                                               CFDataRef data,
                                                               CFStringEncoding encoding);

// Returns how many characters it converted. It stops at one that does not fit, or that the
// encoding lacks unless there is a `lossByte` to stand for it. With no buffer it only counts.
CF_EXPORT CFIndex CFStringGetBytes(CFStringRef string, CFRange range, CFStringEncoding encoding,
                                   UInt8 lossByte, Boolean isExternal, UInt8 *buffer, CFIndex size,
                                   CFIndex *usedSize);

CF_EXPORT CFDataRef CFStringCreateExternalRepresentation(CFAllocatorRef allocator,
                                                         CFStringRef string,
                                                         CFStringEncoding encoding, UInt8 lossByte);
CF_EXPORT Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex size,
                                     CFStringEncoding encoding);

// Returns the bytes of an ASCII literal, and NULL for any other string, as it may anywhere.
CF_EXPORT const char *CFStringGetCStringPtr(CFStringRef string, CFStringEncoding encoding);

CF_EXPORT Boolean CFStringGetFileSystemRepresentation(CFStringRef string, char *buffer,
                                                      CFIndex size);
CF_EXPORT CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length, CFStringEncoding encoding);
CF_EXPORT CFIndex CFStringGetMaximumSizeOfFileSystemRepresentation(CFStringRef string);
CF_EXPORT CFStringEncoding CFStringGetSmallestEncoding(CFStringRef string);
CF_EXPORT CFStringEncoding CFStringGetFastestEncoding(CFStringRef string);

CF_IMPLICIT_BRIDGING_DISABLED
