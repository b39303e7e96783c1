#import <XCTest/XCTestDefines.h>

@class XCTAttachment;

@interface XCTSourceCodeLocation : NSObject
- (instancetype)initWithFilePath:(NSString *)filePath lineNumber:(NSInteger)lineNumber;
- (instancetype)initWithFileURL:(NSURL *)fileURL lineNumber:(NSInteger)lineNumber;
@property(readonly) NSURL *fileURL;
@property(readonly) NSInteger lineNumber;
@end

@interface XCTSourceCodeContext : NSObject
- (instancetype)initWithLocation:(XCTSourceCodeLocation *)location;
@property(readonly) XCTSourceCodeLocation *location;
@end

typedef NS_ENUM(NSInteger, XCTIssueType) {
  XCTIssueTypeAssertionFailure,
  XCTIssueTypeThrownError,
  XCTIssueTypeUncaughtException,
  XCTIssueTypePerformanceRegression,
  XCTIssueTypeSystem,
  XCTIssueTypeUnmatchedExpectedFailure,
};

/// One failure of a test.
@interface XCTIssue : NSObject <NSCopying, NSMutableCopying>
- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)compactDescription;
- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)compactDescription
         detailedDescription:(NSString *)detailedDescription
           sourceCodeContext:(XCTSourceCodeContext *)sourceCodeContext
             associatedError:(NSError *)associatedError
                 attachments:(NSArray<XCTAttachment *> *)attachments;
@property(readonly) XCTIssueType type;
@property(readonly, copy) NSString *compactDescription;
@property(readonly, copy) NSString *detailedDescription;
@property(readonly, strong) XCTSourceCodeContext *sourceCodeContext;
@property(readonly, strong) NSError *associatedError;
@property(readonly, copy) NSArray<XCTAttachment *> *attachments;
@end

@interface XCTMutableIssue : XCTIssue
@property(readwrite) XCTIssueType type;
@property(readwrite, copy) NSString *compactDescription;
@property(readwrite, copy) NSString *detailedDescription;
@property(readwrite, strong) XCTSourceCodeContext *sourceCodeContext;
@property(readwrite, strong) NSError *associatedError;
@property(readwrite, copy) NSArray<XCTAttachment *> *attachments;
- (void)addAttachment:(XCTAttachment *)attachment;
@end
