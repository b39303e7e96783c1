// A run loop's blocks, and its way to Core Foundation.

// EXTENDS: NSRunLoop.h

@interface NSRunLoop ()
// Returns the loop itself, as a CFRunLoopRef.
- (struct __CFRunLoop *)getCFRunLoop __attribute__((cf_returns_not_retained));
// Any thread may call these. The first is for the default mode.
- (void)performBlock:(void (^)(void))block;
- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block;
@end
