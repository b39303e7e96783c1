// An observer hears of each change, whatever else happens while one is under way.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"
#import <pthread.h>

@interface Watcher : NSObject {
@public
  _Atomic int _changes;
  id _latest;
}
@end

@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  _changes += change[NSKeyValueChangeNewKey] != nil;
  if (context)
    _latest = change[NSKeyValueChangeNewKey];
}
@end

@interface Rectangle : NSObject
@property(nonatomic) int width, height;
@property void (^meanwhile)(void);
@end

@implementation Rectangle
+ (NSSet *)keyPathsForValuesAffectingArea {
  return [NSSet setWithObjects:@"width", @"height", nil];
}
- (int)area {
  return _width * _height;
}
- (void)setWidth:(int)width {
  _width = width;
  if (_meanwhile)
    _meanwhile();
}
@end

static char remember;

static Watcher *watch(id object, NSString *path, void *context) {
  Watcher *watcher = [Watcher new];
  [object addObserver:watcher forKeyPath:path options:NSKeyValueObservingOptionNew context:context];
  return watcher;
}

static Rectangle *shape;

static void *setHeight(void *unused) {
  @autoreleasepool {
    shape.height = 6;
  }
  return NULL;
}

int main(void) {
  @autoreleasepool {
    shape = [Rectangle new];
    Watcher *area = watch(shape, @"area", &remember);
    shape.width = 2;
    shape.height = 3;
    print(@"derived: %d, %@", area->_changes, area->_latest); // CHECK: derived: 2, 6
    print(@"%@ %s", shape.class, object_getClassName(shape));
    // APPLE: Rectangle NSKVONotifying_Rectangle
    // GNUSTEP: Rectangle Rectangle

    [shape willChangeValueForKey:@"width"];
    [shape willChangeValueForKey:@"height"];
    [shape didChangeValueForKey:@"width"];
    [shape didChangeValueForKey:@"height"];
    print(@"overlapping: %d", area->_changes); // CHECK: overlapping: 3

    __block Watcher *late;
    shape.meanwhile = ^{
      late = late ?: watch(shape, @"width", NULL);
    };
    shape.width = 4;
    shape.width = 5;
    print(@"added during a change: %d", late->_changes); // CHECK: added during a change: 1

    area->_changes = 0;
    shape.meanwhile = ^{
      pthread_t thread;
      pthread_create(&thread, NULL, setHeight, NULL);
      pthread_join(thread, NULL);
    };
    shape.width = 7;
    print(@"two threads: %d, %@", area->_changes, area->_latest); // CHECK: two threads: 2, 42

    shape.meanwhile = ^{
      [shape removeObserver:area forKeyPath:@"area" context:&remember];
      [shape removeObserver:late forKeyPath:@"width"];
    };
    shape.width = 8;
    print(@"removed during a change: %d", area->_changes); // CHECK: removed during a change: 2
  }
}
