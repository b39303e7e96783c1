// What a file's URL tells of the file.
#define _GNU_SOURCE
#import "file-errors.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSValue.h>
#import <fcntl.h>
#import <sys/stat.h>
#import <sys/statvfs.h>
#import <sys/syscall.h>
#import <unistd.h>

// Linux's backup programs know this extended attribute.
static const char kBackupAttribute[] = "user.xdg.robots.backup";

static NSDate *dateOf(struct statx_timestamp time) {
  return [NSDate dateWithTimeIntervalSince1970:time.tv_sec + time.tv_nsec / 1e9];
}

static NSString *typeOf(mode_t mode) {
  return S_ISREG(mode)    ? NSURLFileResourceTypeRegular
         : S_ISDIR(mode)  ? NSURLFileResourceTypeDirectory
         : S_ISLNK(mode)  ? NSURLFileResourceTypeSymbolicLink
         : S_ISFIFO(mode) ? NSURLFileResourceTypeNamedPipe
         : S_ISSOCK(mode) ? NSURLFileResourceTypeSocket
         : S_ISCHR(mode)  ? NSURLFileResourceTypeCharacterSpecial
                          : NSURLFileResourceTypeBlockSpecial;
}

static NSNumber *flag(bool value) { return value ? @YES : @NO; }

static id volumeValue(const char *name, NSString *key) {
  struct statvfs volume;
  if (![key hasPrefix:@"NSURLVolume"] || statvfs(name, &volume) != 0)
    return nil;
  return @{
    NSURLVolumeTotalCapacityKey : @(volume.f_blocks * volume.f_frsize),
    NSURLVolumeAvailableCapacityKey : @(volume.f_bavail * volume.f_frsize),
    NSURLVolumeIsReadOnlyKey : flag(volume.f_flag & ST_RDONLY),
  }[key];
}

static id valueOf(NSURL *url, const struct statx *file, NSString *key) {
  const char *name = url.fileSystemRepresentation;
  mode_t mode = file->stx_mode;
  char answer[8] = "";
#define ANSWER(wanted, value)                                                                      \
  if ([key isEqualToString:wanted])                                                                \
  return value
  ANSWER(NSURLNameKey, url.lastPathComponent);
  ANSWER(NSURLLocalizedNameKey, url.lastPathComponent);
  ANSWER(NSURLPathKey, url.path);
  ANSWER(NSURLParentDirectoryURLKey, url.URLByDeletingLastPathComponent);
  ANSWER(NSURLFileResourceTypeKey, typeOf(mode));
  ANSWER(NSURLIsRegularFileKey, flag(S_ISREG(mode)));
  ANSWER(NSURLIsDirectoryKey, flag(S_ISDIR(mode)));
  ANSWER(NSURLIsSymbolicLinkKey, flag(S_ISLNK(mode)));
  ANSWER(NSURLIsAliasFileKey, flag(S_ISLNK(mode)));
  ANSWER(NSURLIsPackageKey, @NO);
  ANSWER(NSURLIsHiddenKey, flag([url.lastPathComponent hasPrefix:@"."]));
  ANSWER(NSURLIsReadableKey, flag(access(name, R_OK) == 0));
  ANSWER(NSURLIsWritableKey, flag(access(name, W_OK) == 0));
  ANSWER(NSURLIsExecutableKey, flag(access(name, X_OK) == 0));
  ANSWER(NSURLLinkCountKey, @(file->stx_nlink));
  ANSWER(NSURLPreferredIOBlockSizeKey, @(file->stx_blksize));
  ANSWER(NSURLCreationDateKey,
         dateOf(file->stx_mask & STATX_BTIME ? file->stx_btime : file->stx_mtime));
  ANSWER(NSURLContentAccessDateKey, dateOf(file->stx_atime));
  ANSWER(NSURLContentModificationDateKey, dateOf(file->stx_mtime));
  ANSWER(NSURLAttributeModificationDateKey, dateOf(file->stx_ctime));
  ANSWER(NSURLFileResourceIdentifierKey,
         (@[ @(file->stx_dev_major), @(file->stx_dev_minor), @(file->stx_ino) ]));
  ANSWER(NSURLIsExcludedFromBackupKey,
         flag(syscall(SYS_getxattr, name, kBackupAttribute, answer, sizeof answer - 1) > 0 &&
              strcmp(answer, "false") == 0));
  if (!S_ISDIR(mode)) {
    ANSWER(NSURLFileSizeKey, @(file->stx_size));
    ANSWER(NSURLTotalFileSizeKey, @(file->stx_size));
    ANSWER(NSURLFileAllocatedSizeKey, @(file->stx_blocks * 512));
    ANSWER(NSURLTotalFileAllocatedSizeKey, @(file->stx_blocks * 512));
  }
  return volumeValue(name, key);
}

static int setTime(const char *name, int which, NSDate *date) {
  struct timespec times[] = {{.tv_nsec = UTIME_OMIT}, {.tv_nsec = UTIME_OMIT}};
  double seconds = floor(date.timeIntervalSince1970);
  times[which] = (struct timespec){seconds, (date.timeIntervalSince1970 - seconds) * 1e9};
  return utimensat(AT_FDCWD, name, times, 0);
}

@implementation NSURL (HeraldFiles)

+ (NSURL *)fileURLWithFileSystemRepresentation:(const char *)path
                                   isDirectory:(BOOL)isDirectory
                                 relativeToURL:(NSURL *)base {
  NSString *text = [NSFileManager.defaultManager stringWithFileSystemRepresentation:path
                                                                             length:strlen(path)];
  return [self fileURLWithPath:text isDirectory:isDirectory relativeToURL:base];
}

- (const char *)fileSystemRepresentation {
  return self.path.fileSystemRepresentation;
}

- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)capacity {
  return [self.path getFileSystemRepresentation:buffer maxLength:capacity];
}

- (BOOL)hasDirectoryPath {
  return [self.fullPath hasSuffix:@"/"];
}

- (BOOL)getResourceValue:(out id *)value forKey:(NSString *)key error:(out NSError **)error {
  NSDictionary *values = [self resourceValuesForKeys:@[ key ] error:error];
  *value = values[key];
  return values != nil;
}

- (NSDictionary *)resourceValuesForKeys:(NSArray *)keys error:(NSError **)error {
  NSMutableDictionary *values = [NSMutableDictionary dictionary];
  if (!self.fileURL)
    return values;
  struct statx file;
  if (statx(AT_FDCWD, self.fileSystemRepresentation, AT_SYMLINK_NOFOLLOW,
            STATX_BASIC_STATS | STATX_BTIME, &file) != 0) {
    HeraldFailWithNumber(error, errno, self.path, kReading);
    return nil;
  }
  for (NSString *key in keys)
    values[key] = valueOf(self, &file, key);
  return values;
}

- (BOOL)setResourceValue:(id)value forKey:(NSString *)key error:(NSError **)error {
  const char *name = self.fileSystemRepresentation;
  long result;
  if ([key isEqual:NSURLContentAccessDateKey]) {
    result = setTime(name, 0, value);
  } else if ([key isEqual:NSURLContentModificationDateKey]) {
    result = setTime(name, 1, value);
  } else if ([key isEqual:NSURLIsExcludedFromBackupKey]) {
    const char *answer = [value boolValue] ? "false" : "true";
    result = syscall(SYS_setxattr, name, kBackupAttribute, answer, strlen(answer), 0);
  } else {
    return HeraldFailWithCode(error, NSFeatureUnsupportedError, self.path,
                              [NSString stringWithFormat:@"%@ cannot be set on Linux", key]);
  }
  return result == 0 || HeraldFailWithNumber(error, errno, self.path, kWriting);
}

- (BOOL)setResourceValues:(NSDictionary *)values error:(NSError **)error {
  for (NSString *key in values)
    if (![self setResourceValue:values[key] forKey:key error:error])
      return NO;
  return YES;
}

- (void)removeCachedResourceValueForKey:(NSString *)key {
}

- (void)removeAllCachedResourceValues {
}

@end
