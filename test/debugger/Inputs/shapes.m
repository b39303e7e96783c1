// The program that the debugger tests look into.
#include "test.h"

typedef struct {
  double x, y;
} Point;

@protocol Drawable
- (long)area;
@end

@interface Shape : TestRoot {
@public
  const char *label;
  Point origin;
  Shape *next;
}
- (long)area;
- (long)scale:(long)factor plus:(long)extra;
- (Large)bounds;
@end

@interface Square : Shape <Drawable> {
@public
  int side;
  short corners[3];
  unsigned filled : 1;
  unsigned shade : 3;
  float weight;
  SEL action;
  Class kind;
  id small;
}
@property(readonly) int side;
@end

@interface Shape (Naming)
- (const char *)name;
@end

@interface Shape (Missing)
- (long)resolved;
- (long)echo;
- (long)fromBlock;
@end

@interface Echo : TestRoot
@end

// Nothing uses this class until the end.
@interface Late : Shape
@end

@implementation Shape
- (long)area {
  return 1;
}
- (long)scale:(long)factor plus:(long)extra {
  return factor * 10 + extra;
}
- (Large)bounds {
  return (Large){{1, 2, 3, 4, 5, 6}};
}
+ (long)sides {
  return 0;
}
@end

@implementation Shape (Naming)
- (const char *)name {
  return label;
}
+ (long)sides {
  return -1;
}
@end

static long suppliedByResolver(id self, SEL _cmd) { return 5; }

@implementation Square
@synthesize side;
- (instancetype)init {
  side = -7;
  return self;
}
- (long)area {
  return [super area] * side * side;
}
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  return sel_isEqual(selector, @selector(resolved)) &&
         addLongMethod(self, selector, suppliedByResolver);
}
- (id)forwardingTargetForSelector:(SEL)selector {
  return [Echo new];
}
@end

@implementation Echo
- (long)echo {
  return 6;
}
@end

@implementation Late
@end

static long addedAtRunTime(id self, SEL _cmd) { return 8; }

Shape *shape;
Square *square;
Class madeClass;
id made, counted;
long notAnObject[4] = {0x1230};

static void ready(void) {}

static void miss(void) { [square scale:2 plus:3]; }
static void hit(void) { [square scale:4 plus:5]; }
static void afterNil(void) { [(Shape *)nil area], [square area]; }
static void largeResult(void) { [square bounds]; }
static void resolving(void) { [square resolved]; }
static void forwarding(void) { [square echo]; }
static void blockMethod(void) { [square fromBlock]; }
static void interrupted(void) { [square echo]; }
static void allocating(void) { [[Square alloc] init]; }
static void inCallee(void) { hit(); }

static void noSend(void) {
  shape->origin.x = 1;
  shape->origin.y = 2;
}

static void sends(void) {
  miss();
  hit();
  afterNil();
  largeResult();
  resolving();
  forwarding();
  blockMethod();
  interrupted();
  allocating();
  inCallee();
  noSend();
}

static void lastSends(void) {
  [shape scale:1 plus:0];
  [square scale:6 plus:0];
  [[Late new] scale:7 plus:0];
  [square name];
  [Square sides];
  [made area];
}

int main(void) {
  shape = [Shape new];
  square = [Square new];
  square->label = "a \"square\"";
  square->origin = (Point){1.5, -2};
  square->next = [shape retain];
  memcpy(square->corners, (short[]){1, -2, 3}, sizeof square->corners);
  square->filled = 1;
  square->shade = 5;
  square->weight = 0.25;
  square->action = @selector(scale:plus:);
  square->kind = [Shape class];
  objc_registerSmallObjectClass_np([Echo class], 2);
  square->small = (id)0x12342;

  madeClass = objc_allocateClassPair([Shape class], "Made", 0);
  objc_registerClassPair(madeClass);
  made = [madeClass new];
  [made area];
  [made name];
  addLongMethod(madeClass, @selector(area), addedAtRunTime);

  // Its count is in its isa. A GNU program has no NSObject.
  Class stock = objc_getClass("NSObject") ?: [TestRoot class];
  counted = objc_retain(objc_constructInstance([stock class], calloc(1, 16)));
  long (^block)(id) = ^(id self) {
    return 9L;
  };
  class_addMethod([Square class], @selector(fromBlock), imp_implementationWithBlock(block), "q@:");

  [square area];
  [square name];
  [square echo];
  ready();
  sends();
  lastSends();
}
