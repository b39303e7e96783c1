// The class of protocol records, which the loader marks as immortal.
#import <objc/Protocol.h>

@implementation Protocol

- (const char *)name {
  return protocol_getName(self);
}

- (BOOL)conformsTo:(Protocol *)other {
  return protocol_conformsToProtocol(self, other);
}

- (BOOL)isEqual:(id)other {
  return object_getClass(other) == object_getClass(self) && protocol_isEqual(self, other);
}

// Equal protocols share one copy of their name.
- (NSUInteger)hash {
  return reinterpret_cast<NSUInteger>(protocol_getName(self));
}

- (id)copyWithZone:(struct _NSZone *)zone {
  return self;
}

@end
