// Expectations, and the three kinds that watch for their own event.
#import "private.h"

static _Atomic NSUInteger lastFulfillmentOrder;

@implementation XCTestExpectation {
  _Atomic NSUInteger _fulfillments, _order;
}

- (instancetype)init {
  return [self initWithDescription:@"no description"];
}

- (instancetype)initWithDescription:(NSString *)expectationDescription {
  if ((self = [super init])) {
    _expectationDescription = [expectationDescription copy];
    _expectedFulfillmentCount = 1;
  }
  return self;
}

- (NSString *)description {
  return self.expectationDescription ?: @"";
}

- (void)setExpectedFulfillmentCount:(NSUInteger)count {
  if (count == 0)
    XCTMisuse(@"the expectedFulfillmentCount of \"%@\" must be at least 1", self);
  _expectedFulfillmentCount = count;
}

- (void)fulfill {
  @synchronized(self) {
    if (++_fulfillments >= _expectedFulfillmentCount && !_order)
      _order = ++lastFulfillmentOrder;
    else if (_order && self.assertForOverFulfill)
      XCTMisuse(@"the expectation \"%@\" was fulfilled too often", self);
  }
}

// The lock orders what the fulfilling thread did before the waiter's next step, in a way that
// ThreadSanitizer sees.
- (NSUInteger)xct_fulfillmentOrder {
  @synchronized(self) {
    return _order;
  }
}

- (void)xct_poll {
}

- (void)xct_stopObserving {
}
@end

@implementation XCTNSNotificationExpectation
- (instancetype)initWithName:(NSString *)name {
  return [self initWithName:name object:nil];
}

- (instancetype)initWithName:(NSString *)name object:(id)object {
  return [self initWithName:name
                     object:object
         notificationCenter:[NSNotificationCenter defaultCenter]];
}

- (instancetype)initWithName:(NSString *)name
                      object:(id)object
          notificationCenter:(NSNotificationCenter *)center {
  if ((self = [super initWithDescription:[NSString stringWithFormat:@"notification %@", name]])) {
    _notificationName = [name copy];
    _observedObject = object;
    _notificationCenter = center;
    [center addObserver:self selector:@selector(xct_notice:) name:name object:object];
  }
  return self;
}

- (void)xct_notice:(NSNotification *)notification {
  XCNotificationExpectationHandler handler = self.handler;
  if ((!self.xct_fulfillmentOrder || self.assertForOverFulfill) &&
      (!handler || handler(notification)))
    [self fulfill];
}

- (void)xct_stopObserving {
  [_notificationCenter removeObserver:self];
}

- (void)dealloc {
  [self xct_stopObserving];
}
@end

@implementation XCTKVOExpectation {
  XCKeyValueObservingExpectationHandler _handler;
  BOOL _isObserving;
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object {
  return [self initWithKeyPath:keyPath object:object expectedValue:nil];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object expectedValue:(id)value {
  return [self initWithKeyPath:keyPath
                        object:object
                 expectedValue:value
                       options:NSKeyValueObservingOptionNew | NSKeyValueObservingOptionOld |
                               (value ? NSKeyValueObservingOptionInitial : 0)];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(id)value
                        options:(NSKeyValueObservingOptions)options {
  if ((self = [super initWithDescription:[NSString stringWithFormat:@"change of %@", keyPath]])) {
    _keyPath = [keyPath copy];
    _observedObject = object;
    _expectedValue = value;
    _options = options;
    [object addObserver:self forKeyPath:keyPath options:options context:NULL];
    _isObserving = YES;
  }
  return self;
}

- (XCKeyValueObservingExpectationHandler)handler {
  @synchronized(self) {
    return _handler;
  }
}

// The handler comes after the observing has begun, so it is shown the present state at once.
- (void)setHandler:(XCKeyValueObservingExpectationHandler)handler {
  @synchronized(self) {
    _handler = [handler copy];
  }
  if (handler) {
    id value = [_observedObject valueForKeyPath:_keyPath] ?: [NSNull null];
    NSDictionary *change =
        @{NSKeyValueChangeKindKey : @(NSKeyValueChangeSetting), NSKeyValueChangeNewKey : value};
    [self observeValueForKeyPath:_keyPath ofObject:_observedObject change:change context:NULL];
  }
}

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  if (self.xct_fulfillmentOrder)
    return;
  XCKeyValueObservingExpectationHandler handler = self.handler;
  if (handler ? handler(object, change)
              : !_expectedValue ||
                    [_expectedValue isEqual:[object valueForKeyPath:keyPath] ?: [NSNull null]])
    [self fulfill];
}

- (void)xct_stopObserving {
  if (_isObserving)
    [_observedObject removeObserver:self forKeyPath:_keyPath];
  _isObserving = NO;
}

- (void)dealloc {
  [self xct_stopObserving];
}
@end

@implementation XCTNSPredicateExpectation
- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(id)object {
  if ((self = [super initWithDescription:[NSString stringWithFormat:@"predicate %@", predicate]])) {
    _predicate = predicate;
    _object = object;
  }
  return self;
}

- (void)xct_poll {
  XCPredicateExpectationHandler handler = self.handler;
  if (!self.xct_fulfillmentOrder && [_predicate evaluateWithObject:_object] &&
      (!handler || handler()))
    [self fulfill];
}
@end
