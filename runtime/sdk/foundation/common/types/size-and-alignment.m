// NSGetSizeAndAlignment raises for a malformed encoding. Base's ends the process.
// EXTENDS: NSObjCRuntime.m
// REPLACES: NSGetSizeAndAlignment
#import "type.h"

const char *NSGetSizeAndAlignment(const char *encoding, NSUInteger *size, NSUInteger *alignment) {
  if (!encoding)
    return NULL;
  // A caller that walks a method's types arrives at the frame offset of the argument before.
  encoding += strspn(encoding, "+-0123456789");
  HeraldLayout layout = {0, 1};
  if (*encoding) {
    HeraldType *type = [HeraldType typeWithEncoding:encoding];
    encoding += strlen(type->text);
    layout = type->layouts[kUsualReading];
  }
  if (size)
    *size = layout.size;
  if (alignment)
    *alignment = layout.alignment;
  return encoding;
}
