// A measured block runs ten times, and an attachment is saved if its test fails or it asks to be.
// RUN: rm -rf %t.tmp && mkdir %t.tmp
// RUN: %xctest && env TMPDIR=%t.tmp TEMP=%t.tmp not %run %t | %outcomes | %check
// RUN: find %t.tmp -type f -exec cat {} + | sort | xargs | FileCheck %s --check-prefix=SAVED
// SAVED: {{^}}always failed{{$}}

#import <XCTest/XCTest.h>

@interface Tests : XCTestCase
@end

// clang-format off
@implementation Tests
- (void)test1Measuring {
  __block int rounds = 0;
  [self measureBlock:^{ ++rounds; usleep(1000); }];
  // CHECK: note: measured {{[0-9]+\.([1-9]..|.[1-9].|..[1-9])...}} s on average, +/- {{.*}} s
  [self measureMetrics:Tests.defaultPerformanceMetrics automaticallyStartMeasuring:NO forBlock:^{
    [self startMeasuring];
    ++rounds;
    [self stopMeasuring];
  }]; // CHECK: note: measured {{.*}}
  XCTAssertEqual(rounds, 20);
  XCTAssertThrows([self stopMeasuring]);
} // CHECK: Tests test1Measuring passed

- (void)test2Passing {
  [self addAttachment:[XCTAttachment attachmentWithString:@"dropped\n"]];
  [XCTContext runActivityNamed:@"step" block:^(id<XCTActivity> activity) { // CHECK: Activity: step
    XCTAttachment *attachment = [XCTAttachment attachmentWithString:@"always\n"];
    attachment.name = @"log";
    attachment.lifetime = XCTAttachmentLifetimeKeepAlways;
    [activity addAttachment:attachment]; // CHECK: note: attachment "log" is in {{.+}}
  }];
} // CHECK: Tests test2Passing passed

- (void)test3Failing {
  [self addAttachment:[XCTAttachment attachmentWithString:@"failed\n"]];
  XCTFail(); // CHECK: line [[@LINE]]: failed
} // CHECK: note: attachment "" is in {{.+}}
// CHECK: Tests test3Failing failed
@end
