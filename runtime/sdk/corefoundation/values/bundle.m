// CFBundle, which here is NSBundle.

#import "bridge.h"

STRING_CONSTANT(kCFBundleExecutableKey, "CFBundleExecutable");
STRING_CONSTANT(kCFBundleIdentifierKey, "CFBundleIdentifier");
STRING_CONSTANT(kCFBundleVersionKey, "CFBundleVersion");
STRING_CONSTANT(kCFBundleNameKey, "CFBundleName");
STRING_CONSTANT(kCFBundleDevelopmentRegionKey, "CFBundleDevelopmentRegion");

CFBundleRef CFBundleGetMainBundle(void) { return (CFBundleRef)POOLED([NSBundle mainBundle]); }

CFDictionaryRef CFBundleGetInfoDictionary(CFBundleRef bundle) {
  return (CFDictionaryRef)POOLED([(NSBundle *)bundle infoDictionary]);
}

CFTypeRef CFBundleGetValueForInfoDictionaryKey(CFBundleRef bundle, CFStringRef key) {
  return CFDictionaryGetValue(CFBundleGetInfoDictionary(bundle), key);
}

CFStringRef CFBundleGetIdentifier(CFBundleRef bundle) {
  return CFBundleGetValueForInfoDictionaryKey(bundle, kCFBundleIdentifierKey);
}

CFURLRef CFBundleCopyBundleURL(CFBundleRef bundle) { return OWNED([(NSBundle *)bundle bundleURL]); }

CFURLRef CFBundleCopyResourceURL(CFBundleRef bundle, CFStringRef name, CFStringRef type,
                                 CFStringRef folder) {
  return OWNED([(NSBundle *)bundle URLForResource:(NSString *)name
                                    withExtension:(NSString *)type
                                     subdirectory:(NSString *)folder]);
}
