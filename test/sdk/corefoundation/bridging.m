// Core Foundation's objects are Foundation's, and ARC knows who owns them.
// RUN: %build_with_foundation && %run %t | %check
// RUN: %foundation_cc -x objective-c++ -fsyntax-only %s
// RUN: %aborts %t null | FileCheck %s --check-prefix=NULL
// CHECK: all held
// NULL: CFRelease was called with NULL

#import "expect.h"
#import <Foundation/Foundation.h>

static const CFStringRef kConstant = CFSTR("constant");

typedef CF_ENUM(CFIndex, Colour) { kRed, kGreen };
typedef CF_OPTIONS(CFOptionFlags, Sides) { kLeft = 1, kRight = 2 };

static int freed;
static void countAndFree(void *memory, void *info) {
  ++freed;
  free(memory);
}

int main(int argc, char **argv) {
  if (argc > 1)
    CFRelease(NULL);
  EXPECT((id)kCFNull == NSNull.null && kCFBooleanTrue == (__bridge CFBooleanRef) @YES &&
         kCFBooleanFalse == (__bridge CFBooleanRef) @NO);
  EXPECT([(__bridge NSString *)kConstant isEqual:@"constant"]);
  Sides both = kLeft | kRight;
  EXPECT(both == 3 && sizeof(Colour) == sizeof(CFIndex));

  EXPECT(CFGetTypeID(kCFBooleanTrue) == CFBooleanGetTypeID());
  EXPECT(CFGetTypeID((__bridge CFTypeRef) @1) == CFNumberGetTypeID());
  EXPECT(CFGetTypeID(kConstant) == CFStringGetTypeID());
  EXPECT(CFGetTypeID((__bridge CFTypeRef) @{}) == CFDictionaryGetTypeID());
  EXPECT(CFGetTypeID(kCFNull) == CFNullGetTypeID() && CFNullGetTypeID() != CFStringGetTypeID());
  EXPECT_CREATED(CFCopyTypeIDDescription(CFArrayGetTypeID()), @"CFArray");
  EXPECT_CREATED(CFCopyDescription((__bridge CFTypeRef) @12), @"12");
  EXPECT(CFStringGetLength((CFStringRef)[@"implicit" uppercaseString]) == 8);

  __weak id weak;
  CFTypeRef held;
  @autoreleasepool {
    id object = [NSObject new];
    weak = object;
    held = CFBridgingRetain(object);
  }
  EXPECT(CFGetRetainCount(held) == 1);
  @autoreleasepool {
    EXPECT(CFBridgingRelease(held) == weak);
  }
  EXPECT(!weak);

  CFAllocatorContext context = {.deallocate = countAndFree};
  CFAllocatorRef counting = CFAllocatorCreate(NULL, &context);
  UInt8 *bytes = (UInt8 *)strdup("abc");
  CFDataRef data = CFDataCreateWithBytesNoCopy(NULL, bytes, 3, counting);
  EXPECT_CREATED(
      CFStringCreateWithCStringNoCopy(NULL, strdup("x"), kCFStringEncodingUTF8, counting), @"x");
  CFRelease(counting);
  EXPECT(CFDataGetBytePtr(data) == bytes && freed == 1);
  CFRelease(data);
  EXPECT(freed == 2);
  EXPECT(!CFAllocatorAllocate(kCFAllocatorNull, 8, 0));
  return finish();
}
