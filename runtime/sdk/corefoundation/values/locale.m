// CFLocale, which is NSLocale.

#import "bridge.h"

CFLocaleRef CFLocaleCopyCurrent(void) { return OWNED([NSLocale currentLocale]); }

CFLocaleRef CFLocaleGetSystem(void) { return (CFLocaleRef)POOLED([NSLocale systemLocale]); }

CFLocaleRef CFLocaleCreate(CFAllocatorRef allocator, CFLocaleIdentifier identifier) {
  return (CFLocaleRef)POOLED([[NSLocale alloc] initWithLocaleIdentifier:(NSString *)identifier]);
}

CFLocaleIdentifier CFLocaleGetIdentifier(CFLocaleRef locale) {
  return (CFStringRef)[(NSLocale *)locale localeIdentifier];
}

CFArrayRef CFLocaleCopyPreferredLanguages(void) { return OWNED([NSLocale preferredLanguages]); }
