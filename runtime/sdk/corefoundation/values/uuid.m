// CFUUID, which here is NSUUID.

#import "bridge.h"

CFUUIDRef CFUUIDCreate(CFAllocatorRef allocator) { return (CFUUIDRef)POOLED([NSUUID new]); }

CFUUIDRef CFUUIDCreateFromUUIDBytes(CFAllocatorRef allocator, CFUUIDBytes bytes) {
  return (CFUUIDRef)[[NSUUID alloc] initWithUUIDBytes:(UInt8 *)&bytes];
}

CFUUIDRef CFUUIDCreateFromString(CFAllocatorRef allocator, CFStringRef string) {
  return string ? (CFUUIDRef)POOLED([[NSUUID alloc] initWithUUIDString:(NSString *)string]) : NULL;
}

CFStringRef CFUUIDCreateString(CFAllocatorRef allocator, CFUUIDRef uuid) {
  return OWNED([(NSUUID *)uuid UUIDString]);
}

CFUUIDBytes CFUUIDGetUUIDBytes(CFUUIDRef uuid) {
  CFUUIDBytes bytes;
  [(NSUUID *)uuid getUUIDBytes:(UInt8 *)&bytes];
  return bytes;
}
