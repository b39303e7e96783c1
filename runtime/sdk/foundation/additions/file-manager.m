// The file manager's methods that give errors. Base lacks some, and gives its own errors codes that
// no program can test. It also takes an empty folder for a failure.
#define _GNU_SOURCE
#import "file-errors.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSURL.h>
#import <dirent.h>
#import <fcntl.h>
#import <sys/stat.h>
#import <unistd.h>

static const char *nameOf(NSString *path) {
  return path.length ? path.fileSystemRepresentation : "";
}

// Takes the result of a system call.
static BOOL check(int result, NSString *path, FileAccess access, NSError **error) {
  return result >= 0 || HeraldFailWithNumber(error, errno ?: EIO, path, access);
}

static int findItem(NSString *path) { return lstat(nameOf(path), &(struct stat){}); }

static BOOL requireFree(NSString *path, NSError **error) {
  if (findItem(path) == 0)
    return HeraldFailWithNumber(error, EEXIST, path, kWriting);
  NSString *parent = path.stringByDeletingLastPathComponent;
  return check(access(parent.length ? nameOf(parent) : ".", W_OK), path, kWriting, error);
}

static BOOL isDirectory(NSString *path) {
  struct stat status;
  return stat(nameOf(path), &status) == 0 && S_ISDIR(status.st_mode);
}

@implementation NSFileManager (HeraldItems)

- (NSURL *)temporaryDirectory {
  return [NSURL fileURLWithPath:NSTemporaryDirectory() isDirectory:YES];
}

- (NSURL *)homeDirectoryForCurrentUser {
  return [NSURL fileURLWithPath:NSHomeDirectory() isDirectory:YES];
}

- (NSDictionary *)attributesOfItemAtPath:(NSString *)path error:(NSError **)error {
  NSDictionary *attributes = [self fileAttributesAtPath:path traverseLink:NO];
  if (!attributes)
    HeraldFailWithNumber(error, findItem(path) != 0 ? errno : EIO, path, kReading);
  return attributes;
}

- (NSArray *)contentsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
  DIR *directory = opendir(nameOf(path));
  if (!check(directory ? 0 : -1, path, kReading, error))
    return nil;
  NSMutableArray *names = [NSMutableArray array];
  for (struct dirent *entry; (entry = readdir(directory));) {
    NSString *name = [self stringWithFileSystemRepresentation:entry->d_name
                                                       length:strlen(entry->d_name)];
    if (name && ![name isEqual:@"."] && ![name isEqual:@".."])
      [names addObject:name];
  }
  closedir(directory);
  return names;
}

- (NSArray *)contentsOfDirectoryAtURL:(NSURL *)url
           includingPropertiesForKeys:(NSArray *)keys
                              options:(NSDirectoryEnumerationOptions)options
                                error:(NSError **)error {
  NSArray *names = [self contentsOfDirectoryAtPath:url.path error:error];
  NSMutableArray *urls = names ? [NSMutableArray array] : nil;
  for (NSString *name in names)
    if (!(options & NSDirectoryEnumerationSkipsHiddenFiles && [name hasPrefix:@"."]))
      [urls addObject:[NSURL fileURLWithPath:[url.path stringByAppendingPathComponent:name]]];
  return urls;
}

- (NSArray *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
  return [self contentsOfDirectoryAtPath:path error:error] ? [self enumeratorAtPath:path].allObjects
                                                           : nil;
}

- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)makesParents
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
  NSString *parent = path.stringByDeletingLastPathComponent;
  if (makesParents && parent.length && findItem(parent) != 0 &&
      ![self createDirectoryAtPath:parent
          withIntermediateDirectories:YES
                           attributes:attributes
                                error:error])
    return NO;
  if (mkdir(nameOf(path), 0777) == 0)
    return !attributes.count || [self setAttributes:attributes ofItemAtPath:path error:error];
  int failure = errno;
  return (makesParents && isDirectory(path)) ||
         HeraldFailWithNumber(error, failure, path, kWriting);
}

- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error {
  return check(findItem(path), path, kWriting, error) &&
         check([self removeFileAtPath:path handler:nil] ? 0 : -1, path, kWriting, error);
}

- (BOOL)copyItemAtPath:(NSString *)from toPath:(NSString *)to error:(NSError **)error {
  return check(findItem(from), from, kReading, error) && requireFree(to, error) &&
         check([self copyPath:from toPath:to handler:nil] ? 0 : -1, to, kWriting, error);
}

- (BOOL)moveItemAtPath:(NSString *)from toPath:(NSString *)to error:(NSError **)error {
  if (!check(findItem(from), from, kWriting, error) || !requireFree(to, error))
    return NO;
  if (rename(nameOf(from), nameOf(to)) == 0)
    return YES;
  if (errno != EXDEV)
    return HeraldFailWithNumber(error, errno, from, kWriting);
  return [self copyItemAtPath:from toPath:to error:error] && [self removeItemAtPath:from
                                                                              error:error];
}

- (BOOL)linkItemAtPath:(NSString *)from toPath:(NSString *)to error:(NSError **)error {
  return check(findItem(from), from, kReading, error) && requireFree(to, error) &&
         check([self linkPath:from toPath:to handler:nil] ? 0 : -1, to, kWriting, error);
}

- (BOOL)linkItemAtURL:(NSURL *)from toURL:(NSURL *)to error:(NSError **)error {
  return [self linkItemAtPath:from.path toPath:to.path error:error];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path
             withDestinationPath:(NSString *)destination
                           error:(NSError **)error {
  return check(symlink(nameOf(destination), nameOf(path)), path, kWriting, error);
}

- (BOOL)createSymbolicLinkAtURL:(NSURL *)url
             withDestinationURL:(NSURL *)destination
                          error:(NSError **)error {
  return [self createSymbolicLinkAtPath:url.path withDestinationPath:destination.path error:error];
}

- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error {
  char destination[PATH_MAX];
  int length = (int)readlink(nameOf(path), destination, sizeof destination);
  return check(length, path, kReading, error)
             ? [self stringWithFileSystemRepresentation:destination length:length]
             : nil;
}

- (BOOL)replaceItemAtURL:(NSURL *)original
           withItemAtURL:(NSURL *)replacement
          backupItemName:(NSString *)backupName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL **)result
                   error:(NSError **)error {
  NSString *path = original.path, *other = replacement.path;
  if (result)
    *result = original;
  struct stat old;
  if (lstat(nameOf(path), &old) != 0)
    return [self moveItemAtPath:other toPath:path error:error];
  if (!(options & NSFileManagerItemReplacementUsingNewMetadataOnly) && !S_ISLNK(old.st_mode))
    chmod(nameOf(other), old.st_mode);
  if (!check(renameat2(AT_FDCWD, nameOf(other), AT_FDCWD, nameOf(path), RENAME_EXCHANGE), other,
             kWriting, error))
    return NO;
  if (!backupName || !(options & NSFileManagerItemReplacementWithoutDeletingBackupItem))
    return [self removeItemAtPath:other error:error];
  NSString *backup =
      [path.stringByDeletingLastPathComponent stringByAppendingPathComponent:backupName];
  return check(rename(nameOf(other), nameOf(backup)), backup, kWriting, error);
}

@end
