// NSObject answers what an object is, what it conforms to and what it responds to.
// RUN: %build && %run %t | %check

#include "test.h"

@protocol Marked
@end

@interface Base : NSObject <Marked>
@end
@implementation Base
- (void)work {
}
@end

@interface Derived : Base
@end
@implementation Derived
@end

int main(void) {
  Derived *object = [Derived new];
  Class base = [Base class], derived = [Derived class];
  show("class", [object class]); // CHECK: class: Derived
  show("superclass", [object superclass]); // CHECK: superclass: Base
  show("the root's", [NSObject superclass]); // CHECK: the root's: Nil
  printf("%d %d\n", [object self] == object, [object isProxy]); // CHECK: 1 0
  printf("%d %d %d\n", [object isEqual:object], [object isEqual:[Derived new]],
         [object hash] == (NSUInteger)object);
  // CHECK: 1 0 1

  printf("%d %d\n", [object isKindOfClass:base], [[Base new] isKindOfClass:derived]); // CHECK: 1 0
  printf("%d %d\n", [object isMemberOfClass:derived], [object isMemberOfClass:base]); // CHECK: 1 0
  printf("%d %d\n", [derived isSubclassOfClass:base], [base isSubclassOfClass:derived]);
  // CHECK: 1 0
  printf("%d %d\n", [derived isKindOfClass:[NSObject class]], [derived isKindOfClass:base]);
  // CHECK: 1 0

  Protocol *marked = @protocol(Marked);
  printf("%d %d %d %d\n", [object conformsToProtocol:marked], [derived conformsToProtocol:marked],
         [object conformsToProtocol:@protocol(NSObject)], [NSObject conformsToProtocol:marked]);
  // CHECK: 1 1 1 0

  SEL work = @selector(work);
  printf("%d %d %d\n", [object respondsToSelector:work], [derived instancesRespondToSelector:work],
         [derived respondsToSelector:work]);
  // CHECK: 1 1 0
  IMP imp = class_getMethodImplementation(base, work);
  printf("%d %d\n", [object methodForSelector:work] == imp,
         [derived instanceMethodForSelector:work] == imp);
  // CHECK: 1 1
}
