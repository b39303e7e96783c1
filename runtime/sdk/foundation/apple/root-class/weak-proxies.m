// A weak variable can hold a proxy. The runtime asks these of a root class that is not its own.

#import <Foundation/Foundation.h>
#import <objc/objc-internal.h>

@implementation NSProxy (HeraldWeakReferences)

- (BOOL)allowsWeakReference {
  return !_objc_rootIsDeallocating(self);
}

- (BOOL)retainWeakReference {
  return _objc_rootTryRetain(self);
}

@end
