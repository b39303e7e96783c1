// CFURL, which is NSURL, and percent escapes.

#import "bridge.h"

CFURLRef CFURLCreateWithString(CFAllocatorRef allocator, CFStringRef string, CFURLRef base) {
  return string ? OWNED([NSURL URLWithString:(NSString *)string relativeToURL:(NSURL *)base])
                : NULL;
}

CFURLRef CFURLCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                              CFStringEncoding encoding, CFURLRef base) {
  id string = (id)CFStringCreateWithBytes(allocator, bytes, length, encoding, false);
  CFURLRef url = CFURLCreateWithString(allocator, (CFStringRef)string, base);
  [string release];
  return url;
}

CFURLRef CFURLCreateWithFileSystemPath(CFAllocatorRef allocator, CFStringRef path,
                                       CFURLPathStyle style, Boolean isDirectory) {
  return OWNED([NSURL fileURLWithPath:(NSString *)path isDirectory:isDirectory]);
}

CFURLRef CFURLCreateFromFileSystemRepresentation(CFAllocatorRef allocator, const UInt8 *bytes,
                                                 CFIndex length, Boolean isDirectory) {
  NSString *path =
      (NSString *)CFStringCreateWithBytes(allocator, bytes, length, kCFStringEncodingUTF8, false);
  return path ? OWNED([NSURL fileURLWithPath:[path autorelease] isDirectory:isDirectory]) : NULL;
}

CFStringRef CFURLCopyFileSystemPath(CFURLRef url, CFURLPathStyle style) {
  return OWNED([(NSURL *)url relativePath]);
}

Boolean CFURLGetFileSystemRepresentation(CFURLRef url, Boolean resolveAgainstBase, UInt8 *buffer,
                                         CFIndex size) {
  @autoreleasepool {
    NSString *path = resolveAgainstBase ? [(NSURL *)url path] : [(NSURL *)url relativePath];
    return path && CFStringGetFileSystemRepresentation((CFStringRef)path, (char *)buffer, size);
  }
}

CFStringRef CFURLGetString(CFURLRef url) { return (CFStringRef)[(NSURL *)url relativeString]; }

CFURLRef CFURLGetBaseURL(CFURLRef url) { return (CFURLRef)[(NSURL *)url baseURL]; }

CFURLRef CFURLCopyAbsoluteURL(CFURLRef url) { return OWNED([(NSURL *)url absoluteURL]); }

CFStringRef CFURLCopyScheme(CFURLRef url) { return OWNED([(NSURL *)url scheme]); }

CFStringRef CFURLCopyHostName(CFURLRef url) { return OWNED([(NSURL *)url host]); }

CFStringRef CFURLCopyUserName(CFURLRef url) { return OWNED([(NSURL *)url user]); }

CFStringRef CFURLCopyPassword(CFURLRef url) { return OWNED([(NSURL *)url password]); }

SInt32 CFURLGetPortNumber(CFURLRef url) { return POOLED([[(NSURL *)url port] ?: @-1 intValue]); }

// NSURL's -path drops a last slash and replaces the escapes, so this reads the text.
static NSString *writtenPath(CFURLRef url) {
  NSString *text = [(NSURL *)url relativeString];
  NSRegularExpression *syntax = [NSRegularExpression
      regularExpressionWithPattern:@"(?:[A-Za-z][-+.A-Za-z0-9]*:)?(?://[^/?#]*)?([^?#]*)"
                           options:0
                             error:NULL];
  NSTextCheckingResult *match = [syntax firstMatchInString:text
                                                   options:0
                                                     range:NSMakeRange(0, [text length])];
  return [text substringWithRange:[match rangeAtIndex:1]];
}

CFStringRef CFURLCopyPath(CFURLRef url) { return OWNED(writtenPath(url)); }

Boolean CFURLHasDirectoryPath(CFURLRef url) { return POOLED([writtenPath(url) hasSuffix:@"/"]); }

static CFStringRef copyUnescaped(NSString *part, CFStringRef leftEscaped) {
  return leftEscaped
             ? CFURLCreateStringByReplacingPercentEscapes(NULL, (CFStringRef)part, leftEscaped)
             : (CFStringRef)[part retain];
}

CFStringRef CFURLCopyQueryString(CFURLRef url, CFStringRef leftEscaped) {
  return POOLED(copyUnescaped([(NSURL *)url query], leftEscaped));
}

CFStringRef CFURLCopyFragment(CFURLRef url, CFStringRef leftEscaped) {
  return POOLED(copyUnescaped([(NSURL *)url fragment], leftEscaped));
}

CFStringRef CFURLCopyLastPathComponent(CFURLRef url) {
  return OWNED([(NSURL *)url lastPathComponent]);
}

CFStringRef CFURLCopyPathExtension(CFURLRef url) {
  return OWNED([[(NSURL *)url pathExtension] length] ? [(NSURL *)url pathExtension] : nil);
}

CFURLRef CFURLCreateCopyAppendingPathComponent(CFAllocatorRef allocator, CFURLRef url,
                                               CFStringRef component, Boolean isDirectory) {
  return OWNED([(NSURL *)url URLByAppendingPathComponent:(NSString *)component
                                             isDirectory:isDirectory]);
}

CFURLRef CFURLCreateCopyDeletingLastPathComponent(CFAllocatorRef allocator, CFURLRef url) {
  return OWNED([(NSURL *)url URLByDeletingLastPathComponent]);
}

static BOOL isLegalInUrl(unichar character) {
  return character > 0 && character < 0x80 &&
         (isalnum(character) || strchr("!$&'()*+,-./:;=?@_~", character));
}

static BOOL lists(CFStringRef list, NSString *character) {
  return list && [(NSString *)list rangeOfString:character options:NSLiteralSearch].length > 0;
}

// Returns the text of the code point at the index.
static NSString *characterAt(NSString *text, NSUInteger index) {
  BOOL isPair =
      CFStringIsSurrogateHighCharacter([text characterAtIndex:index]) && index + 1 < [text length];
  return [text substringWithRange:NSMakeRange(index, isPair ? 2 : 1)];
}

static NSData *encoded(NSString *text, CFStringEncoding encoding) {
  return [text dataUsingEncoding:CFStringConvertEncodingToNSStringEncoding(encoding)];
}

CFStringRef CFURLCreateStringByAddingPercentEscapes(CFAllocatorRef allocator, CFStringRef string,
                                                    CFStringRef leftAlone, CFStringRef alsoEscaped,
                                                    CFStringEncoding encoding) {
  if (!string)
    return NULL;
  @autoreleasepool {
    NSString *text = (NSString *)string;
    NSMutableString *result = [NSMutableString string];
    for (NSUInteger index = 0; index < [text length];) {
      NSString *character = characterAt(text, index);
      index += [character length];
      if (isLegalInUrl([character characterAtIndex:0]) ? !lists(alsoEscaped, character)
                                                       : lists(leftAlone, character)) {
        [result appendString:character];
        continue;
      }
      NSData *bytes = encoded(character, encoding);
      if (![bytes length])
        return NULL;
      for (NSUInteger byte = 0; byte < [bytes length]; ++byte)
        [result appendFormat:@"%%%02X", ((const UInt8 *)[bytes bytes])[byte]];
    }
    return (CFStringRef)[result copy];
  }
}

// Returns the byte of the escape at the index, or -1 if there is none.
static int escapedByteAt(NSString *text, NSUInteger index) {
  if (index + 3 > [text length])
    return -1;
  unichar escape[3];
  [text getCharacters:escape range:NSMakeRange(index, 3)];
  if (escape[0] != '%' || (escape[1] | escape[2]) >= 0x80 || !isxdigit(escape[1]) ||
      !isxdigit(escape[2]))
    return -1;
  return (int)strtol((char[]){escape[1], escape[2], 0}, NULL, 16);
}

// Decodes the one character whose escapes start at the index, and moves past them. In some
// encodings a later byte of a character may be written plainly.
static NSString *readEscapedCharacter(NSString *text, NSUInteger *index,
                                      CFStringEncoding encoding) {
  UInt8 bytes[4];
  for (size_t count = 1; count <= sizeof bytes && *index < [text length]; ++count) {
    int byte = escapedByteAt(text, *index);
    unichar plain = [text characterAtIndex:*index];
    if (byte < 0 && (plain == '%' || plain >= 0x80))
      return nil;
    bytes[count - 1] = byte < 0 ? plain : byte;
    *index += byte < 0 ? 1 : 3;
    NSString *character =
        [(id)CFStringCreateWithBytes(NULL, bytes, count, encoding, false) autorelease];
    if ([character length])
      return character;
  }
  return nil;
}

CFStringRef CFURLCreateStringByReplacingPercentEscapesUsingEncoding(CFAllocatorRef allocator,
                                                                    CFStringRef string,
                                                                    CFStringRef leftEscaped,
                                                                    CFStringEncoding encoding) {
  NSString *text = (NSString *)string;
  if (!text || !leftEscaped)
    return (CFStringRef)[text copy];
  @autoreleasepool {
    NSMutableString *result = [NSMutableString string];
    for (NSUInteger index = 0; index < [text length];) {
      NSUInteger start = index;
      while (index < [text length] && [text characterAtIndex:index] != '%')
        ++index;
      NSString *character = nil;
      if (index == start && !(character = readEscapedCharacter(text, &index, encoding)))
        return NULL;
      if (!character || lists(leftEscaped, character))
        character = [text substringWithRange:NSMakeRange(start, index - start)];
      [result appendString:character];
    }
    return (CFStringRef)[result copy];
  }
}

CFStringRef CFURLCreateStringByReplacingPercentEscapes(CFAllocatorRef allocator, CFStringRef string,
                                                       CFStringRef leftEscaped) {
  return CFURLCreateStringByReplacingPercentEscapesUsingEncoding(allocator, string, leftEscaped,
                                                                 kCFStringEncodingUTF8);
}
