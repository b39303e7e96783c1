// Classes that the runtime needs a record for, with little behaviour of their own.
#include <Block.h>
#import <objc/NSObject.h>

// The superclass of _NSConcreteStackBlock and its relatives, which the loader makes. Foundation
// knows it by this name, and moves it under its own NSBlock.
__attribute__((visibility("hidden")))
@interface _NSBlock : NSObject
@end

@implementation _NSBlock

- (id)copy {
  return static_cast<id>(_Block_copy(self));
}

- (id)copyWithZone:(struct _NSZone *)zone {
  return static_cast<id>(_Block_copy(self));
}

@end

// Marks the slot of the extended tags. It has no instances.
__attribute__((visibility("hidden")))
@interface __NSUnrecognizedTaggedPointer : NSObject
@end

@implementation __NSUnrecognizedTaggedPointer
@end
// The first probes in other images know the class by this name.
asm(".globl _herald_extendedTagClass\n.type _herald_extendedTagClass, @object\n"
    ".set _herald_extendedTagClass, \"OBJC_CLASS_$___NSUnrecognizedTaggedPointer\"");
