#import <XCTest/XCTestDefines.h>

/// Something that a test waits for. Any thread may fulfil it.
@interface XCTestExpectation : NSObject
- (instancetype)initWithDescription:(NSString *)expectationDescription;
@property(copy) NSString *expectationDescription;
/// An inverted expectation fails the wait if it is fulfilled.
@property(getter=isInverted) BOOL inverted;
@property(nonatomic) NSUInteger expectedFulfillmentCount;
/// Whether one `-fulfill` too many raises an exception.
@property BOOL assertForOverFulfill;
- (void)fulfill;
@end

// Each handler says whether the expectation is now fulfilled.
typedef BOOL (^XCNotificationExpectationHandler)(NSNotification *notification);
typedef BOOL (^XCKeyValueObservingExpectationHandler)(id observedObject, NSDictionary *change);
typedef BOOL (^XCPredicateExpectationHandler)(void);

@interface XCTNSNotificationExpectation : XCTestExpectation
- (instancetype)initWithName:(NSString *)notificationName;
- (instancetype)initWithName:(NSString *)notificationName object:(id)object;
- (instancetype)initWithName:(NSString *)notificationName
                      object:(id)object
          notificationCenter:(NSNotificationCenter *)notificationCenter;
@property(readonly, copy) NSString *notificationName;
@property(readonly, strong) id observedObject;
@property(readonly, strong) NSNotificationCenter *notificationCenter;
@property(copy) XCNotificationExpectationHandler handler;
@end

/// With neither a handler nor an expected value, any change fulfils it.
@interface XCTKVOExpectation : XCTestExpectation
- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object;
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(id)expectedValue;
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(id)expectedValue
                        options:(NSKeyValueObservingOptions)options;
@property(readonly, copy) NSString *keyPath;
@property(readonly, strong) id observedObject;
@property(readonly, strong) id expectedValue;
@property(readonly) NSKeyValueObservingOptions options;
@property(copy) XCKeyValueObservingExpectationHandler handler;
@end

/// The predicate is evaluated again and again during the wait.
@interface XCTNSPredicateExpectation : XCTestExpectation
- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(id)object;
@property(readonly, copy) NSPredicate *predicate;
@property(readonly, strong) id object;
@property(copy) XCPredicateExpectationHandler handler;
@end
