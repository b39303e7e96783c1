// Exchanges two methods' code while a subclass has one of them in its cache.
#import <objc/NSObject.h>
#import <objc/objc-internal.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

@interface Animal : NSObject
@end

@implementation Animal
- (void)speak {
  printf("woof\n");
}

- (void)speakPolitely {
  printf("excuse me: ");
  [self speakPolitely]; // after the exchange, this is the old -speak
}

- (void)eat {
}
@end

@interface Dog : Animal
@end
@implementation Dog
@end

static BOOL isCached(Class cls, SEL selector) {
  int count;
  objc_imp_cache_entry *entries = class_copyImpCache(cls, &count);
  BOOL found = NO;
  for (int i = 0; i < count; i++)
    found |= sel_isEqual(entries[i].sel, selector);
  free(entries);
  return found;
}

static void showCache(Class cls) {
  printf("(speak is %s, eat is %s)\n", isCached(cls, @selector(speak)) ? "cached" : "not cached",
         isCached(cls, @selector(eat)) ? "cached" : "not cached");
}

int main(void) {
  Class cls = [Dog class];
  Dog *dog = class_createInstance(cls, 0);
  [dog eat];
  [dog speak];
  showCache(cls);

  Method speak = class_getInstanceMethod([Animal class], @selector(speak));
  Method speakPolitely = class_getInstanceMethod([Animal class], @selector(speakPolitely));
  method_exchangeImplementations(speak, speakPolitely);
  showCache(cls);

  [dog speak];
  showCache(cls);
  object_dispose(dog);
}
