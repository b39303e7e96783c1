// Shared by the files that are linked into Foundation under Apple's ABI.
//
// Their +load methods are in categories, which come after all of Foundation's own. They send no
// message, as Foundation is not ready for one so early.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

// Replaces an instance method's code, and returns the old code.
static inline IMP replaceMethod(const char *className, SEL sel, IMP replacement) {
  return method_setImplementation(class_getInstanceMethod(objc_getRequiredClass(className), sel),
                                  replacement);
}
