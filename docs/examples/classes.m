// Follows the two pointers that every class starts with: isa and superclass.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Animal : NSObject
@end
@implementation Animal
@end

@interface Dog : Animal
@end
@implementation Dog
@end

static void printChain(const char *label, Class first) {
  printf("%s:", label);
  for (Class cls = first; cls; cls = class_getSuperclass(cls))
    printf(" %s%s", class_getName(cls), class_isMetaClass(cls) ? "(meta)" : "");
  printf("\n");
}

int main(void) {
  Dog *dog = [Dog new];
  printChain("a message to dog searches", object_getClass(dog));
  printChain("a message to Dog searches", object_getClass([Dog class]));
  [dog release];
}
