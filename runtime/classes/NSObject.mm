// The root class. An instance method of a root also serves its class objects, so a class method is
// here only where it differs, or where programs swizzle the two apart.
#include "classes/simple_string.h"
#include "support/report.h"

#include <climits>
#import <objc/objc-internal.h>

// This library's own record, even if another image's takes the symbol.
asm(".globl _herald_ownNSObject\n.hidden _herald_ownNSObject\n"
    ".set _herald_ownNSObject, OBJC_CLASS_$_NSObject");

// Only for their types.
@protocol HeraldMessages
- (id)copyWithZone:(struct _NSZone *)zone;
- (id)mutableCopyWithZone:(struct _NSZone *)zone;
- (const char *)UTF8String;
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

#pragma clang diagnostic ignored "-Wincomplete-implementation" // The loader adds +load.
#pragma clang diagnostic ignored "-Wobjc-missing-super-calls"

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

- (instancetype)init {
  return self;
}

+ (void)dealloc {
}

- (void)dealloc {
  _objc_rootDealloc(self);
}

- (void)finalize {
}

- (struct _NSZone *)zone {
  return nullptr;
}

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

- (BOOL)_tryRetain {
  return _objc_rootTryRetain(self);
}

- (BOOL)_isDeallocating {
  return _objc_rootIsDeallocating(self);
}

- (BOOL)retainWeakReference {
  return [self _tryRetain];
}

- (BOOL)allowsWeakReference {
  return ![self _isDeallocating];
}

// Copying

+ (id)copyWithZone:(struct _NSZone *)zone {
  return self;
}

+ (id)mutableCopyWithZone:(struct _NSZone *)zone {
  return self;
}

- (id)copy {
  return [(id<HeraldMessages>)self copyWithZone:nullptr];
}

- (id)mutableCopy {
  return [(id<HeraldMessages>)self mutableCopyWithZone:nullptr];
}

// Identity

- (instancetype)self {
  return self;
}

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

- (BOOL)isEqual:(id)other {
  return self == other;
}

+ (NSUInteger)hash {
  return reinterpret_cast<NSUInteger>(self);
}

- (NSUInteger)hash {
  return reinterpret_cast<NSUInteger>(self);
}

- (BOOL)isProxy {
  return NO;
}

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

+ (NSString *)debugDescription {
  return [self description];
}

- (NSString *)debugDescription {
  return [self description];
}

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

- (IMP)methodForSelector:(SEL)sel {
  if (!sel)
    [self doesNotRecognizeSelector:sel];
  return object_getMethodImplementation(self, sel);
}

+ (IMP)instanceMethodForSelector:(SEL)sel {
  if (!sel)
    [self doesNotRecognizeSelector:sel];
  return class_getMethodImplementation(self, sel);
}

- (id)performSelector:(SEL)sel {
  return perform(self, sel);
}

- (id)performSelector:(SEL)sel withObject:(id)argument {
  return perform(self, sel, argument);
}

- (id)performSelector:(SEL)sel withObject:(id)first withObject:(id)second {
  return perform(self, sel, first, second);
}

// Messages with no method

+ (BOOL)resolveInstanceMethod:(SEL)sel {
  return NO;
}

+ (BOOL)resolveClassMethod:(SEL)sel {
  return NO;
}

+ (id)forwardingTargetForSelector:(SEL)sel {
  return nil;
}

- (id)forwardingTargetForSelector:(SEL)sel {
  return nil;
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  reportMissingFoundation(self, _cmd);
}

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)sel {
  reportMissingFoundation(self, _cmd);
}

- (void)forwardInvocation:(NSInvocation *)invocation {
  [self doesNotRecognizeSelector:invocation ? reinterpret_cast<SEL>(perform(
                                                  (id)invocation, sel_registerName("selector")))
                                            : nullptr];
}

- (void)doesNotRecognizeSelector:(SEL)sel {
  bool isClass = object_isClass(self);
  NSString *message =
      herald::stringWithFormat("%c[%s %s]: unrecognized selector sent to %s %p",
                               isClass ? '+' : '-', object_getClassName(self), sel_getName(sel),
                               isClass ? "class" : "instance", static_cast<void *>(self));
  herald::report("%s", [(id<HeraldMessages>)message UTF8String]);
  @throw message;
}

@end
