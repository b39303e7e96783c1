// A correct program has no leak, wherever Foundation keeps its objects, and a cycle through a
// collection is found among them.
// RUN: %build_with_foundation -g && OBJC_DEBUG_LEAKS=FATAL %run %t 2>&1 | FileCheck %s
// RUN: OBJC_DEBUG_LEAKS=YES %run %t leak 2>&1 | FileCheck %s --check-prefix=PLANTED

// CHECK: LEAKS: 0 objects leaked, of {{[1-9][0-9]+}} alive at exit
// PLANTED: LEAKS: 2 objects leaked
// PLANTED-NEXT: LEAKS: 1 retain cycle: Model._children -> GSMutableArray.{{.*}} -> Model{{$}}

#import <Foundation/Foundation.h>

@interface Model : NSObject
@property(copy) NSString *name;
@property NSMutableArray *children;
@end

@implementation Model
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  self.name = change.description;
}
- (void)tick:(id)sender {
  self.name = [sender description];
}
@end

NSMutableArray *kept;

static void useCollections(void) {
  NSMapTable *table = NSMapTable.strongToStrongObjectsMapTable;
  NSCache *cache = [NSCache new];
  [table setObject:[Model new] forKey:[Model new]];
  [cache setObject:[Model new] forKey:@"key"];
  [kept addObjectsFromArray:@[
    table, cache, [NSSet setWithObject:[Model new]],
    [NSOrderedSet orderedSetWithObject:[Model new]], [NSValue valueWithRange:NSMakeRange(1, 2)],
    [NSIndexSet indexSetWithIndex:3]
  ]];
}

static void useText(void) {
  id tree = @{@"list" : @[ @1.5, [NSString stringWithFormat:@"%@ and more", NSDate.date] ]};
  NSData *json = [NSJSONSerialization dataWithJSONObject:tree options:0 error:NULL];
  [kept addObject:[NSJSONSerialization JSONObjectWithData:json options:0 error:NULL]];
  [NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:tree]];
  [[NSRegularExpression regularExpressionWithPattern:@"a+" options:0
                                               error:NULL] matchesInString:@"banana"
                                                                   options:0
                                                                     range:NSMakeRange(0, 6)];
  [[NSDateFormatter new] stringFromDate:NSDate.date];
  [[NSURL URLWithString:@"file:///a/b.txt"].path.pathComponents componentsJoinedByString:@"-"];
  [NSFileManager.defaultManager contentsOfDirectoryAtPath:@"/" error:NULL];
}

static void useEvents(void) {
  Model *model = [Model new], *observer = [Model new];
  [model addObserver:observer forKeyPath:@"name" options:NSKeyValueObservingOptionNew context:NULL];
  model.name = @"changed";
  [model removeObserver:observer forKeyPath:@"name"];

  NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
  [center addObserver:observer selector:@selector(tick:) name:@"Tick" object:nil];
  [center addObserverForName:@"Tick"
                      object:nil
                       queue:nil
                  usingBlock:^(NSNotification *notification) {
                    [observer tick:nil];
                  }];
  [center postNotificationName:@"Tick" object:model];
  [center removeObserver:observer];

  [NSTimer scheduledTimerWithTimeInterval:0
                                   target:model
                                 selector:@selector(tick:)
                                 userInfo:nil
                                  repeats:NO];
  [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.01]];

  NSOperationQueue *queue = [NSOperationQueue new];
  [queue addOperationWithBlock:^{
    [model tick:observer];
  }];
  [queue waitUntilAllOperationsAreFinished];
}

int main(int argc, char **argv) {
  @autoreleasepool {
    kept = [NSMutableArray new];
    // The cycle comes first, or it might take an address that a worker's stack still holds.
    if (argc > 1) {
      Model *model = [Model new];
      model.children = [NSMutableArray arrayWithObject:model];
    }
    useCollections();
    useText();
    useEvents();
  }
}
