#import <WordCount/WordCount.h>
#import <XCTest/XCTest.h>

@interface WordCountTests : XCTestCase
@end

@implementation WordCountTests

- (void)testOrder {
  WordCount *count = [[WordCount alloc] initWithText:@"To be, or not to be"];
  XCTAssertEqualObjects(count.words, (@[ @"be", @"to", @"not", @"or" ]));
}

- (void)testNoText {
  XCTAssertThrows([[WordCount alloc] initWithText:nil]);
}

- (void)testFile {
  NSURL *url = [[NSBundle bundleForClass:self.class] URLForResource:@"verse" withExtension:@"txt"];
  NSString *text = [NSString stringWithContentsOfURL:url encoding:NSUTF8StringEncoding error:NULL];
  XCTAssertEqual([[[WordCount alloc] initWithText:text] countOfWord:@"the"], 6);
}

- (void)testInBackground {
  XCTestExpectation *counted = [self expectationWithDescription:@"counted"];
  [WordCount countText:@"one two two"
            completion:^(WordCount *count) {
              XCTAssertEqualObjects(count.words.firstObject, @"two");
              [counted fulfill];
            }];
  [self waitForExpectationsWithTimeout:30 handler:nil];
}

@end
