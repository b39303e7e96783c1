// NSObject and NSProxy have the methods that they have on a Mac.

#import <Foundation/Foundation.h>

#if !OBJC_ABI_APPLE
@implementation NSObject (HeraldRootMethods)

- (NSString *)debugDescription {
  return [self description];
}

@end
#endif

@implementation NSProxy (HeraldRootMethods)

+ (BOOL)isSubclassOfClass:(Class)cls {
  return GSObjCIsKindOf(self, cls);
}

+ (BOOL)instancesRespondToSelector:(SEL)sel {
  return class_respondsToSelector(self, sel);
}

- (NSString *)debugDescription {
  return [self description];
}

@end
