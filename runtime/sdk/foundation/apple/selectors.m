// Foundation takes a selector with types out of each archive. That would not be == to
// @selector(...), so inside this library there are none.
#import <objc/runtime.h>

asm(".hidden sel_registerTypedName_np");
SEL sel_registerTypedName_np(const char *name, const char *types) { return sel_registerName(name); }
