#import <XCTest/XCTestDefines.h>

@class XCTAttachment;

@protocol XCTActivity <NSObject>
@property(readonly, copy) NSString *name;
- (void)addAttachment:(XCTAttachment *)attachment;
@end

@interface XCTContext : NSObject
/// Runs a named step of the current test, and prints its name.
+ (void)runActivityNamed:(NSString *)name block:(void (^)(id<XCTActivity> activity))block;
@end
