// A tree of views, as a user interface has: weak parents and delegates, and blocks for events. It
// is built, laid out, clicked, rearranged and thrown away.

#include "program.h"

@class View;

@protocol ViewDelegate <NSObject>
- (void)viewDidMove:(View *)view;
@end

@interface Event : NSObject
@property(nonatomic, weak) View *target;
@property(nonatomic) long hops;
@end

@implementation Event
@end

@interface Frame : NSObject
@property(nonatomic, readonly) long x, width;
@end

@implementation Frame
- (instancetype)initWithX:(long)x width:(long)width {
  if ((self = [super init])) {
    _x = x;
    _width = width;
  }
  return self;
}
@end

static long liveViews;

@interface View : NSObject
@property(nonatomic, weak) View *parent;
@property(nonatomic, weak) id<ViewDelegate> delegate;
@property(nonatomic, readonly) NSMutableArray<View *> *children;
@property(nonatomic, strong) Frame *frame;
@property(nonatomic, copy) void (^onClick)(Event *event);
@end

@implementation View

- (instancetype)init {
  if ((self = [super init])) {
    _children = [NSMutableArray array];
    liveViews++;
  }
  return self;
}

- (void)dealloc {
  liveViews--;
}

- (void)addChild:(View *)child {
  [child.parent.children removeObjectIdenticalTo:child];
  [self.children addObject:child];
  child.parent = self;
}

- (long)depth {
  View *parent = self.parent;
  return parent ? parent.depth + 1 : 0;
}

- (void)visit:(void (^)(View *view))visitor {
  visitor(self);
  for (View *child in self.children)
    [child visit:visitor];
}

- (long)ownWidth {
  return 0;
}

- (void)layOutAt:(long)x {
  long width = self.ownWidth;
  for (View *child in self.children) {
    [child layOutAt:x + width];
    width += child.frame.width;
  }
  self.frame = [[Frame alloc] initWithX:x width:width];
  [self.delegate viewDidMove:self];
}

- (View *)viewAt:(long)x {
  for (View *child in self.children)
    if (x >= child.frame.x && x < child.frame.x + child.frame.width)
      return [child viewAt:x];
  return self;
}

- (void)handle:(Event *)event {
  if (self.onClick)
    self.onClick(event);
  event.hops++;
  [self.parent handle:event];
}

@end

@interface Button : View
@end

@implementation Button
- (long)ownWidth {
  return 1;
}
@end

enum { Levels = 5, Branches = 4, Buttons = 1024, Views = (Buttons * Branches - 1) / 3 };

@interface Controller : NSObject <ViewDelegate>
@property(nonatomic, strong) View *root;
@property(nonatomic) long moves, clicks;
@end

@implementation Controller

- (View *)makeViewWithLevels:(int)levels {
  View *view = levels == 0 ? [[Button alloc] init] : [[View alloc] init];
  view.delegate = self;
  for (int i = 0; levels > 0 && i < Branches; i++)
    [view addChild:[self makeViewWithLevels:levels - 1]];
  __weak Controller *weakSelf = self;
  __weak View *weakView = view;
  view.onClick = ^(Event *event) {
    if (event.target == weakView)
      weakSelf.clicks++;
  };
  return view;
}

- (void)viewDidMove:(View *)view {
  self.moves++;
}

- (void)clickEveryButton {
  [self.root layOutAt:0];
  for (long x = 0; x < self.root.frame.width; x++) {
    Event *event = [[Event alloc] init];
    View *target = [self.root viewAt:x];
    event.target = target;
    [target handle:event];
    CHECK(event.hops == target.depth + 1 && target.depth == Levels);
  }
}

- (void)shuffleButtons:(unsigned long *)seed {
  NSMutableArray<View *> *rows = [NSMutableArray array];
  [self.root visit:^(View *view) {
    if (view.depth == Levels - 1)
      [rows addObject:view];
  }];
  for (View *row in rows)
    [rows[nextRandom(seed) % rows.count] addChild:row.children.firstObject];
}

@end

void runProgram(void) {
  unsigned long seed = 1;
  for (int round = 0; round < 20; round++) {
    @autoreleasepool {
      Controller *controller = [[Controller alloc] init];
      controller.root = [controller makeViewWithLevels:Levels];
      [controller clickEveryButton];
      [controller shuffleButtons:&seed];
      [controller clickEveryButton];
      CHECK(controller.clicks == 2 * Buttons && controller.moves == 2 * Views);
    }
    CHECK(liveViews == 0);
  }
}
