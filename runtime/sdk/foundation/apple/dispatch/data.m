// A dispatch_data_t is an NSData, as on a Mac.

#import <Foundation/NSData.h>
#include <dispatch/dispatch.h>
#include <objc/runtime.h>
#include <stdlib.h>

// Joins the pieces, once, in memory that lasts as long as the object.
const void *dispatch_data_get_flattened_bytes_4libxpc(dispatch_data_t data);

// The methods that a dispatch_data_t needs to be an NSData.
@interface HeraldDispatchData : NSData
@end

// Gives the class those methods of the donor that it does not have itself.
static void adoptMethods(Class cls, Class donor) {
  Method *methods = class_copyMethodList(donor, NULL);
  for (Method *method = methods; method && *method; ++method)
    class_addMethod(cls, method_getName(*method), method_getImplementation(*method),
                    method_getTypeEncoding(*method));
  free(methods);
}

@implementation HeraldDispatchData

// libdispatch is built before Foundation, so its class can only get this superclass now. NSData
// has no instance variables, and the old superclasses' methods go on counting references.
+ (void)load {
  Class data = objc_getClass("OS_dispatch_data");
  adoptMethods(data, self);
  for (Class old = class_getSuperclass(data); class_getSuperclass(old);
       old = class_getSuperclass(old))
    adoptMethods(data, old);
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  class_setSuperclass(data, class_getSuperclass(self));
}

- (NSUInteger)length {
  return dispatch_data_get_size((dispatch_data_t)self);
}

- (const void *)bytes {
  return dispatch_data_get_flattened_bytes_4libxpc((dispatch_data_t)self);
}

- (Class)classForCoder {
  return [NSData class];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end
