// A notification's poster waits for an observer's block that runs on a queue, as on a Mac. Base did
// not wait, so an observer heard of what was about to happen only after it had happened.
// EXTENDS: NSNotificationCenter.m
// REPLACES: -[GSNotificationObserver didReceiveNotification:]

@implementation GSNotificationObserver (HeraldWaiting)
- (void)didReceiveNotification:(NSNotification *)notification {
  if (!_queue || _queue == [NSOperationQueue currentQueue] ||
      (_queue == [NSOperationQueue mainQueue] && [NSThread isMainThread])) {
    _block(notification);
    return;
  }
  NSOperation *operation =
      AUTORELEASE([[GSNotificationBlockOperation alloc] initWithNotification:notification
                                                                       block:_block]);
  [_queue addOperation:operation];
  [operation waitUntilFinished];
}
@end
