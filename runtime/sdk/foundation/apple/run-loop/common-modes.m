// Descriptors, ports and requests that are scheduled in NSRunLoopCommonModes are in each of those
// modes. Base took that name for one more mode, which nothing ran.
// EXTENDS: NSRunLoop.m
// WRAPS: -[NSRunLoop addEvent:type:watcher:forMode:] -[NSRunLoop removeEvent:type:forMode:all:]
// WRAPS: -[NSRunLoop performSelector:target:argument:order:modes:]

#import "schedule.h"

@implementation NSRunLoop (HeraldCommonModes)

// Returns the modes, and if they include the common ones, each of those too.
- (NSArray *)herald_expand:(NSArray *)modes {
  if (![modes containsObject:NSRunLoopCommonModes])
    return modes;
  NSMutableArray *expanded = [NSMutableArray arrayWithArray:[[self herald_schedule] commonModes]];
  for (NSString *mode in modes) {
    if (![expanded containsObject:mode])
      [expanded addObject:mode];
  }
  return expanded;
}

- (NSArray *)herald_modesFor:(NSString *)mode {
  return [self herald_expand:[NSArray arrayWithObject:mode ?: _currentMode ?: NSDefaultRunLoopMode]];
}

// Another thread may have made the mode a common one, so it gets the common watchers only now.
- (GSRunLoopCtxt *)herald_contextForMode:(NSString *)mode {
  GSRunLoopCtxt *context = NSMapGet(_contextMap, mode);
  if (!context) {
    context = [[[GSRunLoopCtxt alloc] initWithMode:mode extra:_extra] autorelease];
    NSMapInsert(_contextMap, context->mode, context);
  }
  GSRunLoopCtxt *common = NSMapGet(_contextMap, NSRunLoopCommonModes);
  if (!common || [mode isEqualToString:NSDefaultRunLoopMode] ||
      ![[[self herald_schedule] commonModes] containsObject:mode])
    return context;
  for (unsigned index = 0; index < GSIArrayCount(common->watchers); ++index) {
    GSRunLoopWatcher *watcher = GSIArrayItemAtIndex(common->watchers, index).obj;
    if (!watcher->_invalidated && ![self _getWatcher:watcher->data type:watcher->type forMode:mode])
      [self base_addEvent:watcher->data type:watcher->type watcher:watcher->receiver forMode:mode];
  }
  return context;
}

- (void)addEvent:(void *)data
            type:(RunLoopEventType)type
         watcher:(id<RunLoopEvents>)watcher
         forMode:(NSString *)mode {
  @autoreleasepool {
    for (NSString *each in [self herald_modesFor:mode])
      [self base_addEvent:data type:type watcher:watcher forMode:each];
  }
}

- (void)removeEvent:(void *)data
               type:(RunLoopEventType)type
            forMode:(NSString *)mode
                all:(BOOL)all {
  @autoreleasepool {
    for (NSString *each in [self herald_modesFor:mode])
      [self base_removeEvent:data type:type forMode:each all:all];
  }
}

- (void)performSelector:(SEL)selector
                 target:(id)target
               argument:(id)argument
                  order:(NSUInteger)order
                  modes:(NSArray *)modes {
  [self base_performSelector:selector
                      target:target
                    argument:argument
                       order:order
                       modes:[self herald_expand:modes]];
}

@end
