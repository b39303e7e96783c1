// A four-letter type code becomes a quoted string, and comes back from one.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    puts(NSFileTypeForHFSTypeCode(0x54455854).UTF8String); // CHECK: 'TEXT'
    puts(NSFileTypeForHFSTypeCode(0xa96e616d).UTF8String); // CHECK: '©nam'
    printf("%x\n", (int)NSHFSTypeCodeFromFileType(@"'©nam'")); // CHECK: a96e616d
    printf("%x\n", (int)NSHFSTypeCodeFromFileType(@"(TEXT)")); // CHECK: 0
    printf("%x\n", (int)NSHFSTypeCodeFromFileType(@"'TEXTS'")); // CHECK: 0
    puts(NSHFSTypeOfFile(@"/").UTF8String); // CHECK: ''
    puts(NSHFSTypeOfFile(@"/no/such/file") ? "a type" : "nil"); // CHECK: nil
  }
}
