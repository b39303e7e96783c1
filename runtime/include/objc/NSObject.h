/* NSObject, the root class that the runtime supplies to code compiled for Apple's ABI.
 *
 * Under a GNU ABI, Foundation has an NSObject of its own, and this header gives that one. */
#ifndef HERALD_NSOBJECT_H
#define HERALD_NSOBJECT_H

#include <objc/NSObjCRuntime.h>

#if defined(__OBJC__) && !OBJC_ABI_APPLE && __has_include(<Foundation/NSObject.h>)
#include <Foundation/NSObject.h>
#elif defined(__OBJC__)

OBJC_HEADER_BEGIN

@class NSInvocation, NSMethodSignature, NSString;
struct _NSZone;

/* What every object can do, whatever its root class. The comments give NSObject's answers. */
@protocol NSObject

/* Identity: the addresses are compared, and hashed. Equal objects must have equal hashes. */
- (BOOL)isEqual:(id)other;
@property(readonly) NSUInteger hash;

- (instancetype)self;
- (Class)class;
@property(readonly) Class superclass;

/* Whether the receiver's class is cls or inherits from it; and whether it is exactly cls. */
- (BOOL)isKindOfClass:(Class)cls;
- (BOOL)isMemberOfClass:(Class)cls;

/* Whether the receiver's class or a superclass adopts the protocol. nil gives NO. */
- (BOOL)conformsToProtocol:(Protocol *)protocol;

/* Whether the receiver has a method for sel; forwarding does not count. Null gives NO. */
- (BOOL)respondsToSelector:(SEL)sel;

/* NO: the receiver does not stand in for another object. */
- (BOOL)isProxy;

/* Send a message whose arguments and result are objects. A null selector is not recognized. */
- (id)performSelector:(SEL)sel;
- (id)performSelector:(SEL)sel withObject:(id)argument;
- (id)performSelector:(SEL)sel withObject:(id)first withObject:(id)second;

/* Add an owner; remove one; hand one to the innermost pool; count them. */
- (instancetype)retain OBJC_ARC_UNAVAILABLE;
- (oneway void)release OBJC_ARC_UNAVAILABLE;
- (instancetype)autorelease OBJC_ARC_UNAVAILABLE;
- (NSUInteger)retainCount OBJC_ARC_UNAVAILABLE;

/* Zones are not used. */
- (struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;

/* The class's name and the object's address. */
@property(readonly, copy) NSString *description;

@optional
/* The description. */
#ifdef __clang__
@property(readonly, copy) NSString *debugDescription;
#else
- (NSString *)debugDescription;
#endif

@end

/* Compilers build this class's size into its subclasses, so it can never gain an ivar. */
OBJC_ROOT_CLASS
@interface NSObject <NSObject> {
  Class isa;
}

/* Called as the image loads, for each class and category that defines it; superclasses first. */
+ (void)load;

/* Sent once to each class, before its first other message; superclasses first. */
+ (void)initialize;

/* A zeroed instance, owned by the caller. +alloc goes through +allocWithZone:. */
+ (instancetype)alloc;
+ (instancetype)allocWithZone:(struct _NSZone *)zone;

/* Returns the receiver. */
#if NS_ENFORCE_NSOBJECT_DESIGNATED_INITIALIZER
- (instancetype)init NS_DESIGNATED_INITIALIZER;
#else
- (instancetype)init;
#endif

/* +alloc, then -init. */
+ (instancetype)new;

/* Sent by the last release. Destroys the ivars and frees the object. */
- (void)dealloc;

/* Never sent, as there is no garbage collector. */
- (void)finalize;

/* Send -copyWithZone: and -mutableCopyWithZone:, which a subclass must supply. */
- (id)copy;
- (id)mutableCopy;

/* Return the class, so that a class can be a dictionary's key. */
+ (id)copyWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;
+ (id)mutableCopyWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;

/* The class itself, its parent, its address and (twice) its name. */
+ (Class)class;
+ (Class)superclass;
+ (NSUInteger)hash;
+ (NSString *)description;
+ (NSString *)debugDescription;

/* -isKindOfClass:, -conformsToProtocol: and -respondsToSelector: for the class's instances. */
+ (BOOL)isSubclassOfClass:(Class)cls;
+ (BOOL)conformsToProtocol:(Protocol *)protocol;
+ (BOOL)instancesRespondToSelector:(SEL)sel;

/* The code that a message would run: a forwarding IMP if there is no method. */
- (IMP)methodForSelector:(SEL)sel;
+ (IMP)instanceMethodForSelector:(SEL)sel;

/* A message with no method meets the following, in order. */

/* 1. An override may add the method, and then returns YES. */
+ (BOOL)resolveInstanceMethod:(SEL)sel;
+ (BOOL)resolveClassMethod:(SEL)sel;

/* 2. An override may return another object to take the message. */
- (id)forwardingTargetForSelector:(SEL)sel;

/* 3. These need a Foundation, which supplies their classes and the forward handler. */
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel;
+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)sel;
- (void)forwardInvocation:(NSInvocation *)invocation;

/* 4. Logs the class, the selector and the receiver, and throws. */
- (void)doesNotRecognizeSelector:(SEL)sel;

/* For a class that keeps its own count to override: whether a weak reference may be made, and a
 * retain that fails once deallocation has begun. */
- (BOOL)allowsWeakReference OBJC_ARC_UNAVAILABLE;
- (BOOL)retainWeakReference OBJC_ARC_UNAVAILABLE;

@end

OBJC_HEADER_END

#endif

#endif
