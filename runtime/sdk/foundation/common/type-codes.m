// A type code is turned into a string such as 'TEXT', with the quotes, and back. Base has stubs.
// REPLACES: NSHFSFileTypes.m
#import <Foundation/Foundation.h>
#include <endian.h>

NSString *NSFileTypeForHFSTypeCode(NSUInteger code) {
  uint32_t bytes = htobe32((uint32_t)code);
  NSString *letters = [[[NSString alloc] initWithBytes:&bytes
                                                length:code ? sizeof bytes : 0
                                              encoding:NSMacOSRomanStringEncoding] autorelease];
  return [NSString stringWithFormat:@"'%@'", letters];
}

NSUInteger NSHFSTypeCodeFromFileType(NSString *fileType) {
  uint32_t bytes;
  NSData *data = [fileType dataUsingEncoding:NSMacOSRomanStringEncoding];
  if (data.length != sizeof bytes + 2 || ![fileType hasPrefix:@"'"] || ![fileType hasSuffix:@"'"])
    return 0;
  [data getBytes:&bytes range:NSMakeRange(1, sizeof bytes)];
  return be32toh(bytes);
}

// No file on Linux has a type code.
NSString *NSHFSTypeOfFile(NSString *path) {
  return [[NSFileManager defaultManager] fileExistsAtPath:path] ? NSFileTypeForHFSTypeCode(0) : nil;
}
