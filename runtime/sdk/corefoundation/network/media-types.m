// Uniform type identifiers, as far as they join file extensions to media types.

#import "bridge.h"
#import <CoreServices/CoreServices.h>

STRING_CONSTANT(kUTTagClassFilenameExtension, "public.filename-extension");
STRING_CONSTANT(kUTTagClassMIMEType, "public.mime-type");

// The first row for an identifier has its preferred tags.
static const struct Type {
  NSString *identifier, *extension, *mediaType;
} types[] = {
    {@"public.plain-text", @"txt", @"text/plain"},
    {@"public.html", @"html", @"text/html"},
    {@"public.html", @"htm", @"text/html"},
    {@"public.css", @"css", @"text/css"},
    {@"public.comma-separated-values-text", @"csv", @"text/csv"},
    {@"com.netscape.javascript-source", @"js", @"text/javascript"},
    {@"public.json", @"json", @"application/json"},
    {@"public.xml", @"xml", @"application/xml"},
    {@"public.xml", @"xml", @"text/xml"},
    {@"public.rtf", @"rtf", @"text/rtf"},
    {@"com.adobe.pdf", @"pdf", @"application/pdf"},
    {@"public.zip-archive", @"zip", @"application/zip"},
    {@"public.tar-archive", @"tar", @"application/x-tar"},
    {@"org.gnu.gnu-zip-archive", @"gz", @"application/x-gzip"},
    {@"public.jpeg", @"jpeg", @"image/jpeg"},
    {@"public.jpeg", @"jpg", @"image/jpeg"},
    {@"public.png", @"png", @"image/png"},
    {@"com.compuserve.gif", @"gif", @"image/gif"},
    {@"public.tiff", @"tiff", @"image/tiff"},
    {@"public.tiff", @"tif", @"image/tiff"},
    {@"public.svg-image", @"svg", @"image/svg+xml"},
    {@"public.heic", @"heic", @"image/heic"},
    {@"org.webmproject.webp", @"webp", @"image/webp"},
    {@"com.microsoft.bmp", @"bmp", @"image/bmp"},
    {@"com.microsoft.ico", @"ico", @"image/vnd.microsoft.icon"},
    {@"public.mp3", @"mp3", @"audio/mpeg"},
    {@"com.microsoft.waveform-audio", @"wav", @"audio/vnd.wave"},
    {@"public.mpeg-4", @"mp4", @"video/mp4"},
    {@"com.apple.quicktime-movie", @"mov", @"video/quicktime"},
};
static const struct Type *const end = types + sizeof types / sizeof *types;

static NSString *tagOf(const struct Type *type, CFStringRef tagClass) {
  if (CFEqual(tagClass, kUTTagClassMIMEType))
    return type->mediaType;
  return CFEqual(tagClass, kUTTagClassFilenameExtension) ? type->extension : nil;
}

static NSString *dynamicPrefix(CFStringRef tagClass) {
  return [NSString stringWithFormat:@"dyn.%@.", tagClass];
}

static NSString *findIdentifier(CFStringRef tagClass, NSString *tag) {
  for (const struct Type *type = types; type < end; type++)
    if ([tagOf(type, tagClass) isEqualToString:tag.lowercaseString])
      return type->identifier;
  return [dynamicPrefix(tagClass) stringByAppendingString:tag];
}

static NSString *findTag(NSString *identifier, CFStringRef tagClass) {
  for (const struct Type *type = types; type < end; type++)
    if ([type->identifier isEqualToString:identifier])
      return tagOf(type, tagClass);
  NSString *prefix = dynamicPrefix(tagClass);
  return [identifier hasPrefix:prefix] ? [identifier substringFromIndex:prefix.length] : nil;
}

// Each tag belongs to one type here, so there is never a choice for the last argument to settle.
CFStringRef UTTypeCreatePreferredIdentifierForTag(CFStringRef tagClass, CFStringRef tag,
                                                  CFStringRef conformingTo) {
  return tag ? OWNED(findIdentifier(tagClass, (NSString *)tag)) : NULL;
}

CFStringRef UTTypeCopyPreferredTagWithClass(CFStringRef identifier, CFStringRef tagClass) {
  return identifier ? OWNED(findTag((NSString *)identifier, tagClass)) : NULL;
}
