// A Mac's annotations and platform macros are there without an include of their own, and mean what
// they do on a Mac.
// RUN: %foundation_cc -fsyntax-only -Wno-error -Xclang -verify %s -DMISUSE
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

#if !TARGET_OS_MAC || !TARGET_OS_OSX || TARGET_OS_IPHONE ||                                        \
    defined(__IPHONE_OS_VERSION_MIN_REQUIRED)
#error "The platform should be macOS."
#endif
#if __MAC_OS_X_VERSION_MIN_REQUIRED != 101500 || MAC_OS_X_VERSION_MIN_REQUIRED < __MAC_10_9 ||     \
    MAC_OS_X_VERSION_MAX_ALLOWED >= __MAC_11_0
#error "The release should be 10.15."
#endif

enum System { unix, linux };
#if !defined(unix) || !defined(linux)
#error "Code for Linux may still test for these."
#endif

void takeObject(id __nonnull object, id __nullable other);
void takeBlock(id __nonnull (^__nonnull block)(id __nonnull, id _Nonnull (*)(int, int)));
void takeFunction(NSString *_Nonnull (*_Nonnull function)(void));
void old(void) __deprecated_msg("use new"); // expected-note {{marked deprecated}}
void older(void) DEPRECATED_MSG_ATTRIBUTE("use old"); // expected-note {{marked deprecated}}
__used static int kept;

API_AVAILABLE(macos(13.0), ios(16.0))
API_UNAVAILABLE(watchos)
__OSX_AVAILABLE_STARTING(__MAC_10_7, __IPHONE_5_0) static void recent(void) { puts("recent"); }

#ifdef MISUSE
void misuse(void) {
  takeObject(nil, nil); // expected-warning {{null passed}}
  takeBlock(nil); // expected-warning {{null passed}}
  takeFunction(NULL); // expected-warning {{null passed}}
  (void)unsetenv(NULL); // expected-warning {{null passed}}
  old(); // expected-warning {{use new}}
  older(); // expected-warning {{use old}}
}
#endif

int main(void) {
  __unused int ignored;
  if (@available(macOS 13.0, iOS 16.0, *))
    recent(); // CHECK: recent
  if (__builtin_available(macOS 10.12, *))
    recent(); // CHECK: recent
}
