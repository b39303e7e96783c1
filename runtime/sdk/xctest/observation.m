// The list of observers.
#import "private.h"

@implementation XCTestObservationCenter {
  NSMutableArray<id<XCTestObservation>> *_observers;
  _Atomic int _suspensions;
}

static XCTestObservationCenter *sharedCenter;

+ (void)initialize {
  if (self == [XCTestObservationCenter class])
    sharedCenter = [self new];
}

+ (XCTestObservationCenter *)sharedTestObservationCenter {
  return sharedCenter;
}

- (instancetype)init {
  if ((self = [super init]))
    _observers = [NSMutableArray new];
  return self;
}

- (void)addTestObserver:(id<XCTestObservation>)testObserver {
  @synchronized(self) {
    if ([_observers indexOfObjectIdenticalTo:testObserver] == NSNotFound)
      [_observers addObject:testObserver];
  }
}

- (void)removeTestObserver:(id<XCTestObservation>)testObserver {
  @synchronized(self) {
    [_observers removeObjectIdenticalTo:testObserver];
  }
}

- (void)xct_tell:(SEL)selector with:(void (^)(id<XCTestObservation>))block {
  if (_suspensions > 0)
    return;
  NSArray *observers;
  @synchronized(self) {
    observers = [_observers copy];
  }
  for (id<XCTestObservation> observer in observers)
    if ([observer respondsToSelector:selector])
      block(observer);
}

// Spec frameworks test themselves through this private method of Apple's.
- (void)_suspendObservationForBlock:(void (^)(void))block {
  ++_suspensions;
  @try {
    block();
  } @finally {
    --_suspensions;
  }
}
@end
