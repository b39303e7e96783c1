// Foundation leaves to the runtime the methods that objc4's NSObject has, and with them their
// shortcuts. It replaces those of the second list, which need a Foundation.
// EXTENDS: NSObject.m
// REPLACES: +[NSObject _TrivialAllocInit] -[NSObject _ARCCompliantRetainRelease] +[NSObject load]
// REPLACES: +[NSObject alloc] +[NSObject new] -[NSObject init] -[NSObject finalize]
// REPLACES: -[NSObject copy] -[NSObject mutableCopy] +[NSObject copyWithZone:] +[NSObject retain]
// REPLACES: -[NSObject retain] +[NSObject release] -[NSObject release] +[NSObject autorelease]
// REPLACES: +[NSObject retainCount] -[NSObject retainCount] -[NSObject self] +[NSObject class]
// REPLACES: -[NSObject class] +[NSObject superclass] -[NSObject superclass] -[NSObject hash]
// REPLACES: -[NSObject isEqual:] -[NSObject isProxy] +[NSObject isKindOfClass:]
// REPLACES: -[NSObject isKindOfClass:] +[NSObject isMemberOfClass:] -[NSObject isMemberOfClass:]
// REPLACES: +[NSObject isSubclassOfClass:] +[NSObject conformsToProtocol:]
// REPLACES: -[NSObject conformsToProtocol:] -[NSObject respondsToSelector:]
// REPLACES: +[NSObject instancesRespondToSelector:] -[NSObject methodForSelector:]
// REPLACES: +[NSObject instanceMethodForSelector:] -[NSObject performSelector:]
// REPLACES: -[NSObject performSelector:withObject:]
// REPLACES: -[NSObject performSelector:withObject:withObject:] +[NSObject resolveClassMethod:]
// REPLACES: +[NSObject resolveInstanceMethod:] -[NSObject forwardingTargetForSelector:]
// REPLACES: -[NSObject forwardInvocation:]
// REPLACES: -[NSObject doesNotRecognizeSelector:]
//
// REPLACES: -[NSObject zone]
// REPLACES: -[NSObject methodSignatureForSelector:] +[NSObject instanceMethodSignatureForSelector:]
// REPLACES: -[NSObject sizeOfInstance]

// As on a Mac, a method that a protocol declares has a signature even if nothing implements it.
static const char *typesInProtocols(Class cls, SEL sel, BOOL isInstance) {
  const char *types = NULL;
  for (; cls && !types; cls = class_getSuperclass(cls)) {
    Protocol **protocols = class_copyProtocolList(cls, NULL);
    for (Protocol **each = protocols; each && *each && !types; ++each)
      types = protocol_getMethodDescription(*each, sel, YES, isInstance).types
                  ?: protocol_getMethodDescription(*each, sel, NO, isInstance).types;
    free(protocols);
  }
  return types;
}

static NSMethodSignature *signatureOf(Class cls, SEL sel, BOOL isInstance) {
  if (!sel)
    return nil;
  Method method = (isInstance ? class_getInstanceMethod : class_getClassMethod)(cls, sel);
  const char *types =
      method ? method_getTypeEncoding(method) : typesInProtocols(cls, sel, isInstance);
  return types ? [NSMethodSignature signatureWithObjCTypes:types] : nil;
}

@implementation NSObject (HeraldRootClass)

- (NSZone *)zone {
  return NSDefaultMallocZone();
}

+ (id)_exceptionForUnrecognizedSelector:(id)message {
  return [NSException exceptionWithName:NSInvalidArgumentException
                                 reason:@([message UTF8String])
                               userInfo:nil];
}

+ (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return signatureOf(self, sel, NO);
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return signatureOf(object_getClass(self), sel, YES);
}

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)sel {
  return signatureOf(self, sel, YES);
}

// Base asks malloc about the word before the object, where GNUstep keeps the count.
- (NSUInteger)sizeOfInstance {
  return (uintptr_t)self & OBJC_SMALL_OBJECT_MASK ? 0 : class_getInstanceSize([self class]);
}

@end
