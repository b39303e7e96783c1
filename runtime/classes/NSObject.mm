// The root class. A Foundation adds to it with categories.
#include "classes/simple_string.h"
#include "support/report.h"

#include <climits>
#import <objc/objc-internal.h>

// This library's own record, even if another image's takes the symbol.
asm(".globl _herald_ownNSObject\n.hidden _herald_ownNSObject\n"
    ".set _herald_ownNSObject, OBJC_CLASS_$_NSObject");

// These methods are declared only for their types.
@protocol HeraldMessages
- (id)copyWithZone:(struct _NSZone *)zone;
- (id)mutableCopyWithZone:(struct _NSZone *)zone;
- (const char *)UTF8String;
- (SEL)selector;
@end

template <typename Matches> static BOOL anyAncestor(Class cls, Matches matches) {
  for (; cls; cls = class_getSuperclass(cls))
    if (matches(cls))
      return YES;
  return NO;
}

template <typename... Arguments> static id perform(id receiver, SEL sel, Arguments... arguments) {
  if (!sel)
    [receiver doesNotRecognizeSelector:sel];
  return reinterpret_cast<id (*)(id, SEL, Arguments...)>(objc_msgSend)(receiver, sel, arguments...);
}

[[noreturn]] static void reportMissingFoundation(id receiver, SEL sel) {
  herald::fatal("%s received %s, which needs the NSMethodSignature and NSInvocation of a "
                "Foundation. Link one, or use -forwardingTargetForSelector:.",
                object_getClassName(receiver), sel_getName(sel));
}

// An instance method of a root would serve its class objects too. As in objc4, they have one of
// their own instead, so that a program can replace either method and leave the other alone.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a method, not an expression.
#define BOTH_SIDES(...) +__VA_ARGS__ - __VA_ARGS__

#pragma clang diagnostic ignored "-Wincomplete-implementation" // The loader adds +load.
#pragma clang diagnostic ignored "-Wobjc-missing-super-calls"

// clang-format off
@implementation NSObject

// Life and death

+ (void)initialize {
}

+ (instancetype)alloc {
  return _objc_rootAlloc(self);
}

+ (instancetype)allocWithZone:(struct _NSZone *)zone {
  return _objc_rootAllocWithZone(self, nullptr);
}

+ (instancetype)new {
  return objc_alloc_init(self);
}

BOTH_SIDES((id)init {
  return self;
})

+ (void)dealloc {
}

- (void)dealloc {
  _objc_rootDealloc(self);
}

- (void)finalize {
}

BOTH_SIDES((struct _NSZone *)zone {
  return nullptr;
})

// Counts

+ (instancetype)retain {
  return (id)self;
}

- (instancetype)retain {
  return _objc_rootRetain(self);
}

+ (oneway void)release {
}

- (oneway void)release {
  _objc_rootRelease(self);
}

+ (instancetype)autorelease {
  return (id)self;
}

- (instancetype)autorelease {
  return _objc_rootAutorelease(self);
}

+ (NSUInteger)retainCount {
  return ULONG_MAX;
}

- (NSUInteger)retainCount {
  return _objc_rootRetainCount(self);
}

BOTH_SIDES((BOOL)_tryRetain {
  return _objc_rootTryRetain(self);
})

BOTH_SIDES((BOOL)_isDeallocating {
  return _objc_rootIsDeallocating(self);
})

BOTH_SIDES((BOOL)retainWeakReference {
  return [self _tryRetain];
})

BOTH_SIDES((BOOL)allowsWeakReference {
  return ![self _isDeallocating];
})

// Copying

+ (id)copyWithZone:(struct _NSZone *)zone {
  return self;
}

+ (id)mutableCopyWithZone:(struct _NSZone *)zone {
  return self;
}

BOTH_SIDES((id)copy {
  return [(id<HeraldMessages>)self copyWithZone:nullptr];
})

BOTH_SIDES((id)mutableCopy {
  return [(id<HeraldMessages>)self mutableCopyWithZone:nullptr];
})

// Identity

BOTH_SIDES((id)self {
  return self;
})

+ (Class)class {
  return self;
}

- (Class)class {
  return object_getClass(self);
}

+ (Class)superclass {
  return class_getSuperclass(self);
}

- (Class)superclass {
  return class_getSuperclass([self class]);
}

BOTH_SIDES((BOOL)isEqual:(id)other {
  return self == other;
})

BOTH_SIDES((NSUInteger)hash {
  return reinterpret_cast<NSUInteger>(self);
})

BOTH_SIDES((BOOL)isProxy {
  return NO;
})

+ (BOOL)isMemberOfClass:(Class)cls {
  return object_getClass(self) == cls;
}

- (BOOL)isMemberOfClass:(Class)cls {
  return [self class] == cls;
}

+ (BOOL)isKindOfClass:(Class)cls {
  return anyAncestor(object_getClass(self), [cls](Class one) { return one == cls; });
}

- (BOOL)isKindOfClass:(Class)cls {
  return anyAncestor([self class], [cls](Class one) { return one == cls; });
}

+ (BOOL)isSubclassOfClass:(Class)cls {
  return anyAncestor(self, [cls](Class one) { return one == cls; });
}

+ (BOOL)conformsToProtocol:(Protocol *)protocol {
  return anyAncestor(self,
                     [protocol](Class one) { return class_conformsToProtocol(one, protocol); });
}

- (BOOL)conformsToProtocol:(Protocol *)protocol {
  return anyAncestor([self class],
                     [protocol](Class one) { return class_conformsToProtocol(one, protocol); });
}

+ (NSString *)description {
  return herald::stringWithFormat("%s", class_getName(self));
}

- (NSString *)description {
  return herald::stringWithFormat("<%s: %p>", class_getName([self class]),
                                  static_cast<void *>(self));
}

BOTH_SIDES((NSString *)debugDescription {
  return [self description];
})

// Methods

+ (BOOL)respondsToSelector:(SEL)sel {
  return class_respondsToSelector(object_getClass(self), sel);
}

- (BOOL)respondsToSelector:(SEL)sel {
  return class_respondsToSelector([self class], sel);
}

+ (BOOL)instancesRespondToSelector:(SEL)sel {
  return class_respondsToSelector(self, sel);
}

BOTH_SIDES((IMP)methodForSelector:(SEL)sel {
  if (!sel)
    [self doesNotRecognizeSelector:sel];
  return object_getMethodImplementation(self, sel);
})

+ (IMP)instanceMethodForSelector:(SEL)sel {
  if (!sel)
    [self doesNotRecognizeSelector:sel];
  return class_getMethodImplementation(self, sel);
}

BOTH_SIDES((id)performSelector:(SEL)sel {
  return perform(self, sel);
})

BOTH_SIDES((id)performSelector:(SEL)sel withObject:(id)argument {
  return perform(self, sel, argument);
})

BOTH_SIDES((id)performSelector:(SEL)sel withObject:(id)first withObject:(id)second {
  return perform(self, sel, first, second);
})

// Messages with no method

+ (BOOL)resolveInstanceMethod:(SEL)sel {
  return NO;
}

+ (BOOL)resolveClassMethod:(SEL)sel {
  return NO;
}

BOTH_SIDES((id)forwardingTargetForSelector:(SEL)sel {
  return nil;
})

BOTH_SIDES((NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  reportMissingFoundation(self, _cmd);
})

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)sel {
  reportMissingFoundation(self, _cmd);
}

BOTH_SIDES((void)forwardInvocation:(NSInvocation *)invocation {
  [self doesNotRecognizeSelector:[(id<HeraldMessages>)invocation selector]];
})

BOTH_SIDES((void)doesNotRecognizeSelector:(SEL)sel {
  bool isClass = object_isClass(self);
  NSString *message =
      herald::stringWithFormat("%c[%s %s]: unrecognized selector sent to %s %p",
                               isClass ? '+' : '-', object_getClassName(self), sel_getName(sel),
                               isClass ? "class" : "instance", static_cast<void *>(self));
  herald::report("%s", [(id<HeraldMessages>)message UTF8String]);
  @throw [NSObject _exceptionForUnrecognizedSelector:message];
})

+ (id)_exceptionForUnrecognizedSelector:(id)message {
  return message;
}

@end
// clang-format on
