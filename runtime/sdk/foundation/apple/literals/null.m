// NSNull's one instance is a variable, so that kCFNull can be a constant.
// EXTENDS: NSNull.m
// REPLACES: +[NSNull initialize]

#import "constant.h"

DECLARE_CLASS_RECORD(NSNull);

struct {
  void *isa;
} nullObject __asm__("__kCFNull") = {&classRecordOfNSNull};

@implementation NSNull (HeraldConstant)

+ (void)initialize {
  null = (NSNull *)&nullObject;
}

- (NSUInteger)retainCount {
  return NSUIntegerMax;
}

@end
