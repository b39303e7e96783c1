#import <XCTest/XCTestDefines.h>

typedef NS_ENUM(NSInteger, XCTAttachmentLifetime) {
  XCTAttachmentLifetimeKeepAlways,
  XCTAttachmentLifetimeDeleteOnSuccess,
};

/// Data that is written to a temporary file when its test has failed, or always if it says so.
@interface XCTAttachment : NSObject
+ (instancetype)attachmentWithData:(NSData *)payload;
+ (instancetype)attachmentWithString:(NSString *)string;
+ (instancetype)attachmentWithContentsOfFileAtURL:(NSURL *)url;
@property(copy) NSString *name;
@property XCTAttachmentLifetime lifetime;
@end
