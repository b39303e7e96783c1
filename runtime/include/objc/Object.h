/* Object, the minimal root class of the GNU runtimes. It has no reference count, and no +alloc. */
#ifndef HERALD_OBJECT_H
#define HERALD_OBJECT_H

#include <objc/message.h>

#ifdef __OBJC__

OBJC_HEADER_BEGIN

OBJC_ROOT_CLASS
@interface Object {
  Class isa;
}

/* The receiver's class. */
- (Class)class;

/* Whether other is the receiver itself. */
- (BOOL)isEqual:(id)other;

@end

OBJC_HEADER_END

#endif

#endif
