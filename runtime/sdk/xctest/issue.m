// Issues, their places in the source, and attachments.
#import "private.h"

#include <objc/objc-tools.h>
#include <objc/runtime.h>

NSString *const XCTestErrorDomain = @"com.apple.XCTestErrorDomain";

@implementation XCTSourceCodeLocation
- (instancetype)initWithFilePath:(NSString *)filePath lineNumber:(NSInteger)lineNumber {
  if ((self = [super init])) {
    _xct_path = [filePath copy];
    _lineNumber = lineNumber;
  }
  return self;
}

- (instancetype)initWithFileURL:(NSURL *)fileURL lineNumber:(NSInteger)lineNumber {
  return [self initWithFilePath:fileURL.path lineNumber:lineNumber];
}

- (NSURL *)fileURL {
  return _xct_path.length ? [NSURL fileURLWithPath:_xct_path] : nil;
}
@end

@implementation XCTSourceCodeContext
- (instancetype)initWithLocation:(XCTSourceCodeLocation *)location {
  if ((self = [super init]))
    _location = location;
  return self;
}
@end

@interface XCTIssue ()
@property(readwrite) XCTIssueType type;
@property(readwrite, copy) NSString *compactDescription;
@property(readwrite, copy) NSString *detailedDescription;
@property(readwrite, strong) XCTSourceCodeContext *sourceCodeContext;
@property(readwrite, strong) NSError *associatedError;
@property(readwrite, copy) NSArray<XCTAttachment *> *attachments;
@end

@implementation XCTIssue
- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)compactDescription {
  return [self initWithType:type
         compactDescription:compactDescription
        detailedDescription:nil
          sourceCodeContext:[XCTSourceCodeContext new]
            associatedError:nil
                attachments:nil];
}

- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)compactDescription
         detailedDescription:(NSString *)detailedDescription
           sourceCodeContext:(XCTSourceCodeContext *)sourceCodeContext
             associatedError:(NSError *)associatedError
                 attachments:(NSArray<XCTAttachment *> *)attachments {
  if ((self = [super init])) {
    _type = type;
    _compactDescription = [compactDescription copy] ?: @"";
    _detailedDescription = [detailedDescription copy];
    _sourceCodeContext = sourceCodeContext;
    _associatedError = associatedError;
    _attachments = [attachments copy] ?: @[];
  }
  return self;
}

- (id)xct_issueOfClass:(Class)cls {
  return [[cls alloc] initWithType:self.type
                compactDescription:self.compactDescription
               detailedDescription:self.detailedDescription
                 sourceCodeContext:self.sourceCodeContext
                   associatedError:self.associatedError
                       attachments:self.attachments];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self xct_issueOfClass:[XCTIssue class]];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [self xct_issueOfClass:[XCTMutableIssue class]];
}

- (NSString *)description {
  return self.xct_message;
}
@end

@implementation XCTIssue (Private)
- (NSString *)xct_path {
  return self.sourceCodeContext.location.xct_path;
}

- (NSInteger)xct_line {
  return self.sourceCodeContext.location.lineNumber;
}

- (BOOL)xct_isUnexpected {
  return self.type == XCTIssueTypeUncaughtException || self.type == XCTIssueTypeThrownError;
}

- (NSString *)xct_message {
  NSString *compact = self.compactDescription ?: @"", *detail = self.detailedDescription;
  if (detail.length == 0 || [detail isEqual:compact])
    return compact;
  return [NSString stringWithFormat:@"%@\n%@", compact, detail];
}
@end

@implementation XCTMutableIssue
@dynamic type, compactDescription, detailedDescription, sourceCodeContext, associatedError,
    attachments;

- (void)addAttachment:(XCTAttachment *)attachment {
  self.attachments = [self.attachments arrayByAddingObject:attachment];
}
@end

XCTIssue *XCTMakeIssue(XCTIssueType type, NSString *description, NSString *file, NSInteger line) {
  XCTIssue *issue = [[XCTIssue alloc] initWithType:type compactDescription:description];
  if (file) {
    id location = [[XCTSourceCodeLocation alloc] initWithFilePath:file lineNumber:line];
    issue.sourceCodeContext = [[XCTSourceCodeContext alloc] initWithLocation:location];
  }
  return issue;
}

XCTIssue *XCTMakeIssueInStack(XCTIssueType type, NSString *description, XCTest *test,
                              NSArray<NSNumber *> *returnAddresses) {
  // A class that was made at run time has no image, but one above it has.
  const char *path = NULL;
  for (Class cls = [test class]; !path; cls = class_getSuperclass(cls))
    path = class_getImageName(cls);
  const char *image = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;

  NSMutableArray<NSString *> *frames = [NSMutableArray new];
  objc_code_description code, innermost = {};
  for (NSNumber *address in returnAddresses) {
    if (!objc_describeCode_np((void *)address.unsignedLongValue, &code) || code.line == 0 ||
        strcmp(code.image, image) != 0 || strcmp(code.function, "main") == 0)
      continue;
    if (frames.count == 0)
      innermost = code;
    [frames addObject:[NSString stringWithFormat:@"in %@ at %@:%d", XCTString(code.function),
                                                 XCTString(code.file), code.line]];
  }
  XCTIssue *issue = XCTMakeIssue(type, description, frames.count ? XCTString(innermost.file) : nil,
                                 innermost.line);
  if (frames.count > 1)
    issue.detailedDescription = [frames componentsJoinedByString:@"\n"];
  return issue;
}

@implementation XCTAttachment {
  NSData *_payload;
}

+ (instancetype)attachmentWithData:(NSData *)payload {
  XCTAttachment *attachment = [self new];
  attachment->_payload = [payload copy];
  attachment.lifetime = XCTAttachmentLifetimeDeleteOnSuccess;
  return attachment;
}

+ (instancetype)attachmentWithString:(NSString *)string {
  return [self attachmentWithData:[string dataUsingEncoding:NSUTF8StringEncoding]];
}

+ (instancetype)attachmentWithContentsOfFileAtURL:(NSURL *)url {
  NSData *contents = [NSData dataWithContentsOfURL:url];
  if (!contents)
    XCTMisuse(@"cannot read %@ for an attachment", url.path);
  XCTAttachment *attachment = [self attachmentWithData:contents];
  attachment.name = url.lastPathComponent;
  return attachment;
}

- (NSString *)xct_save {
  NSString *file = [@"attachment-" stringByAppendingString:[NSUUID UUID].UUIDString];
  NSString *path = [NSTemporaryDirectory() stringByAppendingPathComponent:file];
  BOOL saved = [_payload writeToFile:path atomically:NO];
  return [NSString stringWithFormat:@"attachment \"%@\" %s %@", self.name ?: @"",
                                    saved ? "is in" : "could not be written to", path];
}
@end
