// An object that is deallocating may add itself as an observer, and never hears anything.

#import <objc/NSObject.h>
#import <objc/objc-internal.h>

// The first objc_initWeakOrNil waits for every thread, and makes all later last releases slower. So
// it is kept for an observer that may refuse.
__attribute__((visibility("hidden"))) void HeraldReferToObserver(id *location, id observer) {
  if (class_respondsToSelector(object_getClass(observer), @selector(allowsWeakReference)) &&
      [observer allowsWeakReference])
    objc_initWeak(location, observer);
  else
    objc_initWeakOrNil(location, observer);
}
