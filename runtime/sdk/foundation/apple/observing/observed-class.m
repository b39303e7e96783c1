// Makes the subclasses that observed-class.h describes.

#import "observed-class.h"

#import <Foundation/Foundation.h>

static const char kPrefix[] = "NSKVONotifying_";

// A library may have put a subclass of its own below ours. A class has its metaclass to itself.
static Class notifyingClassOf(Class cls) {
  if (class_isMetaClass(cls))
    return cls;
  while (cls && strncmp(class_getName(cls), kPrefix, sizeof kPrefix - 1) != 0)
    cls = class_getSuperclass(cls);
  return cls;
}

// The class is read once, since another thread may move the object.
Class HeraldUnobservedClassOf(id object) {
  Class cls = object_getClass(object);
  return class_getSuperclass(notifyingClassOf(cls)) ?: cls;
}

void HeraldRestoreUnobservedClass(id object) {
  Class cls = object_getClass(object);
  if (!class_isMetaClass(cls) && cls == notifyingClassOf(cls))
    GSClassSwizzle(object, class_getSuperclass(cls));
}

static Class classBeforeObserving(id self, SEL _cmd) { return HeraldUnobservedClassOf(self); }

static Class makeSubclass(Class original) {
  NSString *name = [NSString stringWithFormat:@"%s%s", kPrefix, class_getName(original)];
  Class subclass;
  // Two images may each have a class of this name.
  while (!(subclass = objc_allocateClassPair(original, name.UTF8String, 0)))
    name = [name stringByAppendingString:@"_"];
  class_addMethod(subclass, @selector(class), (IMP)classBeforeObserving, "#16@0:8");
  objc_registerClassPair(subclass);
  return subclass;
}

Class HeraldMakeObservable(id object) {
  Class original = object_getClass(object);
  Class subclass = notifyingClassOf(original);
  if (subclass)
    return subclass;
  @synchronized(original) {
    subclass = objc_getAssociatedObject(original, kPrefix);
    if (!subclass) {
      subclass = makeSubclass(original);
      objc_setAssociatedObject(original, kPrefix, subclass, OBJC_ASSOCIATION_ASSIGN);
    }
  }
  GSClassSwizzle(object, subclass);
  return subclass;
}
