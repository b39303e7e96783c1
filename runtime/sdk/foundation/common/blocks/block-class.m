// Every block is an NSBlock, which is how code from a Mac recognizes one.

#import <Foundation/Foundation.h>

@interface NSBlock : NSObject <NSCopying>
@end

@implementation NSBlock

- (id)copyWithZone:(NSZone *)zone {
  return _Block_copy(self);
}

- (void)invoke {
  ((void (^)(void))self)();
}

@end

// This is no +load, because libobjc2 runs those while it is still linking the library's classes.
__attribute__((constructor)) static void adoptBlockClasses(void) {
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  class_setSuperclass(objc_getRequiredClass("_NSBlock"), objc_getRequiredClass("NSBlock"));
}
