// Each assertion passes when it should, and otherwise gives its values, its line and its comment.
// RUN: %xctest && not %run %t | %outcomes | %check
// RUN: %xctest -fno-objc-arc && not %run %t | %outcomes | %check
// RUN: %foundation/bin/herald-cc -fobjc-arc -Wall -Werror -framework XCTest -x objective-c++ %s -o %t
// RUN: not %run %t | %outcomes | %check

#import <XCTest/XCTest.h>

static int boom(NSString *name) {
  @throw [NSException exceptionWithName:name reason:@"why" userInfo:nil];
}

static void checkInAFunction(int value) { XCTAssertEqual(value, 0); }
// CHECK: line [[@LINE-1]]: XCTAssertEqual(value, 0) failed: 7 is not equal to 0

@interface Tests : XCTestCase
@end

// clang-format off
@implementation Tests
- (void)testFailing {
  checkInAFunction(7);
  XCTFail(); // CHECK: line [[@LINE]]: failed
  XCTFail(@"%d%% %@", 5, @"off"); // CHECK: line [[@LINE]]: failed - 5% off
  XCTAssert(5 % 5, "plain"); // CHECK: line [[@LINE]]: XCTAssert(5 % 5) failed - plain
  XCTAssertTrue(NO); // CHECK: {{.*}}: XCTAssertTrue(NO) failed
  XCTAssertFalse(256); // CHECK: {{.*}}: XCTAssertFalse(256) failed
  XCTAssertNil(@1); // CHECK: {{.*}}: XCTAssertNil(@1) failed: "1"
  XCTAssertNotNil(nil); // CHECK: {{.*}}: XCTAssertNotNil(nil) failed
  XCTAssertEqualObjects(@"é", nil); // CHECK: {{.*}} failed: "é" is not equal to nil
  XCTAssertEqualObjects(@"1", @1); // CHECK: {{.*}} failed: "1" ({{.+}}) is not equal to "1" ({{.+}})
  XCTAssertNotEqualObjects(nil, nil); // CHECK: {{.*}} failed: nil is equal to nil
  XCTAssertIdentical(self, nil); // CHECK: {{.*}}: "-[Tests testFailing]" at {{.+}} is not identical to {{.+}}
  XCTAssertNotIdentical(self, self); // CHECK: {{.*}} is identical to {{.*}}
  XCTAssertEqual(0.1 + 0.2, 0.3); // CHECK: {{.*}} failed: 0.30000000000000004 is not equal to 0.3
  XCTAssertEqual(ULONG_MAX, 0.5f); // CHECK: {{.*}} failed: 18446744073709551615 is not equal to 0.5
  XCTAssertEqual(_cmd, @selector(x)); // CHECK: {{.*}} failed: testFailing is not equal to x
  XCTAssertNotEqual(-1, -1L); // CHECK: {{.*}} failed: -1 is equal to -1
  XCTAssertGreaterThan(1, 1); // CHECK: {{.*}} failed: 1 is not greater than 1
  XCTAssertGreaterThanOrEqual(NAN, 1); // CHECK: {{.*}} failed: nan is not at least 1
  XCTAssertLessThan(1, 1); // CHECK: {{.*}} failed: 1 is not less than 1
  XCTAssertLessThanOrEqual(2, 1); // CHECK: {{.*}} failed: 2 is not at most 1
  XCTAssertEqualWithAccuracy(1u, 3u, 1); // CHECK: {{.*}} failed: 1 is not equal to 3 +/- 1
  XCTAssertEqualWithAccuracy(NAN, NAN, 1); // CHECK: {{.*}} failed: nan is not equal to nan +/- 1
  XCTAssertNotEqualWithAccuracy(1, 1.5, 0.5); // CHECK: {{.*}} failed: 1 is equal to 1.5 +/- 0.5
  XCTAssertTrue(boom(@"A")); // CHECK: {{.*}} failed: threw A: why
  XCTAssertThrows(1); // CHECK: {{.*}} failed: threw nothing
  XCTAssertThrowsSpecific(boom(@"A"), NSString); // CHECK: {{.*}} failed: threw A: why
  XCTAssertThrowsSpecificNamed(boom(@"A"), NSException, @"B"); // CHECK: {{.*}} failed: threw A: why
  XCTAssertNoThrow(boom(@"C")); // CHECK: {{.*}} failed: threw C: why
  XCTAssertNoThrowSpecific(boom(@"D"), NSException); // CHECK: {{.*}} failed: threw D: why
  XCTAssertNoThrowSpecificNamed(boom(@"E"), NSException, @"E"); // CHECK: {{.*}} failed: threw E: why
} // CHECK: Tests testFailing failed

- (void)testPassing {
  struct { unsigned bit : 1; } flags = {1};
  int count = 0, pair[2];
  XCTAssertEqual(++count, 1, @"%d", ++count);
  XCTAssertEqual(count, flags.bit);
  XCTAssertEqual(pair, &pair[0]);
  XCTAssertTrue(0x100000000);
  XCTAssertFalse(nil);
  XCTAssertNil(nil);
  XCTAssertNotNil(^{});
  XCTAssertEqualObjects(nil, nil);
  XCTAssertEqualObjects((@[ @1, @2 ]), (@[ @1, @2.0 ]));
  XCTAssertNotEqualObjects(nil, @1);
  XCTAssertIdentical(self, self);
  XCTAssertNotIdentical(self, nil);
  XCTAssertNotEqual(1, 2);
  XCTAssertGreaterThan(2, 1);
  XCTAssertGreaterThanOrEqual(1, 1);
  XCTAssertLessThan(1, 1.5);
  XCTAssertLessThanOrEqual(1, 1);
  XCTAssertEqualWithAccuracy(1u, 2u, 1);
  XCTAssertEqualWithAccuracy(INFINITY, INFINITY, 0);
  XCTAssertNotEqualWithAccuracy(1, 2, 0.5);
  XCTAssertThrows(boom(@"A"));
  XCTAssertThrowsSpecific(boom(@"A"), NSException);
  XCTAssertThrowsSpecificNamed(boom(@"A"), NSException, @"A");
  XCTAssertNoThrow([self self]);
  XCTAssertNoThrowSpecific(boom(@"A"), NSString);
  XCTAssertNoThrowSpecificNamed(boom(@"A"), NSException, @"B");
} // CHECK: Tests testPassing passed
@end
