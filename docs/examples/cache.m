// Watches a class's method cache fill and grow.
#import <objc/NSObject.h>
#import <objc/objc-internal.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

@interface Piano : NSObject
@end

// clang-format off
@implementation Piano
- (void)c {}
- (void)d {}
- (void)e {}
- (void)f {}
- (void)g {}
- (void)a {}
- (void)b {}
@end
// clang-format on

static void show(const char *event, Class cls) {
  int count;
  free(class_copyImpCache(cls, &count));
  printf("%-7s %d of %u\n", event, count, class_getCacheCapacity_np(cls));
}

#define PLAY(note) ([piano note], show(#note, cls))

int main(void) {
  Class cls = [Piano class];
  Piano *piano = class_createInstance(cls, 0);
  show("start", cls);
  PLAY(c);
  PLAY(c);
  PLAY(d);
  PLAY(e);
  PLAY(c);
  PLAY(f);
  PLAY(g);
  PLAY(a);
  PLAY(b);
  object_dispose(piano);
}
