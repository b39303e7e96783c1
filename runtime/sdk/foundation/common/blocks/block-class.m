// Every block is an NSBlock, which is how code from a Mac recognizes one.

#import <Foundation/Foundation.h>

@interface NSBlock : NSObject <NSCopying>
@end

@implementation NSBlock

+ (void)load {
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  class_setSuperclass(objc_getRequiredClass("_NSBlock"), self);
}

- (id)copyWithZone:(NSZone *)zone {
  return _Block_copy(self);
}

- (void)invoke {
  ((void (^)(void))self)();
}

@end
