// A program with no localized files still has a preferred localization.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    puts([NSBundle.mainBundle.preferredLocalizations[0] UTF8String]); // CHECK: en
  }
}
