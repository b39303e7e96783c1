#import <objc/runtime.h>

// Stores a copy of the block in a variable of the owner, which lets go of it when it deallocates.
#define KEEP_BLOCK(owner, variable, block)                                                         \
  do {                                                                                             \
    objc_setAssociatedObject(owner, &(variable), block, OBJC_ASSOCIATION_COPY_NONATOMIC);          \
    (variable) = objc_getAssociatedObject(owner, &(variable));                                     \
  } while (0)
