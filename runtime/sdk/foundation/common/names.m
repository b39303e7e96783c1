// The name of a class, a selector or a protocol may have any character. Base raised beyond ASCII.
// EXTENDS: NSObjCRuntime.m
// REPLACES: NSClassFromString NSSelectorFromString NSProtocolFromString

enum { kBufferSize = 512, kMostBytesPerCharacter = 3 };

// A short name goes in the buffer, so that the caller needs no autorelease pool.
static const char *bytesOfName(NSString *name, char buffer[kBufferSize]) {
  if (name.length * kMostBytesPerCharacter < kBufferSize && [name getCString:buffer
                                                                   maxLength:kBufferSize
                                                                    encoding:NSUTF8StringEncoding])
    return buffer;
  return name.UTF8String;
}

Class NSClassFromString(NSString *name) {
  char buffer[kBufferSize];
  const char *bytes = name ? bytesOfName(name, buffer) : NULL;
  return bytes ? objc_lookUpClass(bytes) : Nil;
}

SEL NSSelectorFromString(NSString *name) {
  char buffer[kBufferSize];
  const char *bytes = name ? bytesOfName(name, buffer) : NULL;
  return bytes ? sel_registerName(bytes) : NULL;
}

Protocol *NSProtocolFromString(NSString *name) {
  char buffer[kBufferSize];
  const char *bytes = name ? bytesOfName(name, buffer) : NULL;
  return bytes ? GSProtocolFromName(bytes) : nil;
}
