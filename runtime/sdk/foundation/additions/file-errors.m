// Makes the errors of files.
#import "file-errors.h"

#import <Foundation/NSDictionary.h>

static BOOL fail(NSError **error, NSInteger code, NSString *path, NSString *reason,
                 NSError *cause) {
  NSMutableDictionary *details = [NSMutableDictionary dictionary];
  details[NSLocalizedDescriptionKey] =
      path ? [NSString stringWithFormat:@"%@: %@", path, reason] : reason;
  details[NSFilePathErrorKey] = path;
  details[NSUnderlyingErrorKey] = cause;
  if (error)
    *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
  return NO;
}

static NSInteger codeFor(int number, BOOL isReading) {
  switch (number) {
  case ENOENT:
    return isReading ? NSFileReadNoSuchFileError : NSFileNoSuchFileError;
  case EACCES:
  case EPERM:
    return isReading ? NSFileReadNoPermissionError : NSFileWriteNoPermissionError;
  case ENAMETOOLONG:
    return isReading ? NSFileReadInvalidFileNameError : NSFileWriteInvalidFileNameError;
  case EEXIST:
    return NSFileWriteFileExistsError;
  case ENOSPC:
  case EDQUOT:
    return NSFileWriteOutOfSpaceError;
  case EROFS:
    return NSFileWriteVolumeReadOnlyError;
  default:
    return isReading ? NSFileReadUnknownError : NSFileWriteUnknownError;
  }
}

BOOL HeraldFailWithCode(NSError **error, NSInteger code, NSString *path, NSString *reason) {
  return fail(error, code, path, reason, nil);
}

BOOL HeraldFailWithNumber(NSError **error, int number, NSString *path, FileAccess access) {
  NSString *reason = @(strerror(number));
  NSError *cause = [NSError errorWithDomain:NSPOSIXErrorDomain
                                       code:number
                                   userInfo:@{NSLocalizedDescriptionKey : reason}];
  return fail(error, codeFor(number, access == kReading), path, reason, cause);
}
