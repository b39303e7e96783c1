// Files are read, written, listed and described, and a failure has the code that a Mac gives it.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs
// RUN: rm -rf %t.d && %run %t %t.d | %check

#import "print.h"

static NSError *failure;

#define ERROR(call)                                                                                \
  ({                                                                                               \
    NSError *error;                                                                                \
    BOOL succeeded = (call) != 0;                                                                  \
    failure = error;                                                                               \
    succeeded ? 0 : [error.domain isEqual:NSCocoaErrorDomain] ? error.code : -1;                   \
  })

static NSString *sorted(NSArray *names) {
  return joined([names sortedArrayUsingSelector:@selector(compare:)]);
}

static NSString *textOf(NSURL *url) {
  return [NSString stringWithContentsOfURL:url encoding:NSUTF8StringEncoding error:NULL];
}

int main(int count, char **arguments) {
  @autoreleasepool {
    NSFileManager *files = NSFileManager.defaultManager;
    NSURL *root = [NSURL fileURLWithFileSystemRepresentation:arguments[1]
                                                 isDirectory:YES
                                               relativeToURL:nil];
    NSURL * (^url)(NSString *) = ^(NSString *name) {
      return [root URLByAppendingPathComponent:name];
    };
    NSString * (^path)(NSString *) = ^(NSString *name) {
      return url(name).path;
    };
    NSData *data = [@"één" dataUsingEncoding:NSUTF8StringEncoding];

    print(@"%ld", ERROR([data writeToURL:url(@"f")
                                 options:NSDataWritingAtomic
                                   error:&error])); // CHECK: 4
    print(@"%d", [failure.userInfo[NSUnderlyingErrorKey] code] == ENOENT); // CHECK: 1
    print(@"%ld %ld %ld %ld",
          ERROR([NSData dataWithContentsOfURL:url(@"f") options:0 error:&error]),
          ERROR([NSString stringWithContentsOfFile:path(@"f")
                                          encoding:NSUTF8StringEncoding
                                             error:&error]),
          ERROR([files attributesOfItemAtPath:path(@"f") error:&error]),
          ERROR([files removeItemAtURL:url(@"f") error:&error]));
    // CHECK: 260 260 260 4

    [files createDirectoryAtURL:url(@"a/b")
        withIntermediateDirectories:YES
                         attributes:nil
                              error:NULL];
    print(@"%ld %lu",
          ERROR([files createDirectoryAtPath:path(@"a")
                 withIntermediateDirectories:NO
                                  attributes:nil
                                       error:&error]),
          [files contentsOfDirectoryAtURL:url(@"a/b")
               includingPropertiesForKeys:nil
                                  options:0
                                    error:NULL]
                  .count +
              1);
    // CHECK: 516 1
    [data writeToFile:path(@"a/f") atomically:NO];
    [files setAttributes:@{NSFilePosixPermissions : @0600} ofItemAtPath:path(@"a/f") error:NULL];
    [data writeToFile:path(@"a/f") atomically:YES];
    print(
        @"%lo %ld %ld", [files attributesOfItemAtPath:path(@"a/f") error:NULL].filePosixPermissions,
        ERROR([data writeToFile:path(@"a/f") options:NSDataWritingWithoutOverwriting error:&error]),
        ERROR([NSString stringWithContentsOfFile:path(@"a/f")
                                        encoding:NSASCIIStringEncoding
                                           error:&error]));
    // CHECK: 600 516 261
    NSMutableData *mutable = [NSMutableData dataWithContentsOfFile:path(@"a/f")
                                                           options:NSDataReadingMappedIfSafe
                                                             error:NULL];
    [mutable appendData:[NSData dataWithContentsOfFile:path(@"a/f")
                                               options:NSDataReadingMappedAlways
                                                 error:NULL]];
    print(@"%lu", mutable.length); // CHECK: 10

    [files copyItemAtURL:url(@"a/f") toURL:url(@"a/b/copy") error:NULL];
    [files linkItemAtURL:url(@"a/f") toURL:url(@".hard") error:NULL];
    [files createSymbolicLinkAtURL:url(@"soft") withDestinationURL:url(@"a") error:NULL];
    print(@"%ld %@", ERROR([files moveItemAtURL:url(@"a/f") toURL:url(@"soft") error:&error]),
          [files destinationOfSymbolicLinkAtPath:path(@"soft") error:NULL].lastPathComponent);
    // CHECK: 516 a
    print(@"%@",
          sorted([files subpathsOfDirectoryAtPath:root.path
                                            error:NULL])); // CHECK: .hard a a/b a/b/copy a/f soft
    print(@"%@", sorted([[files contentsOfDirectoryAtURL:root
                              includingPropertiesForKeys:nil
                                                 options:NSDirectoryEnumerationSkipsHiddenFiles
                                                   error:NULL] valueForKey:@"lastPathComponent"]));
    // CHECK: a soft

    NSMutableArray *seen = [NSMutableArray array];
    NSDirectoryEnumerator<NSURL *> *walk = [files enumeratorAtURL:root
                                       includingPropertiesForKeys:nil
                                                          options:0
                                                     errorHandler:nil];
    for (NSURL *each; (each = walk.nextObject);) {
      [seen addObject:[NSString stringWithFormat:@"%@:%lu",
                                                 [each.path substringFromIndex:root.path.length],
                                                 walk.level]];
      if (![each.lastPathComponent isEqual:@"a"])
        [walk skipDescendants];
    }
    print(@"%@", sorted(seen)); // CHECK: /.hard:1 /a/b:2 /a/f:2 /a:1 /soft:1

    [url(@"a/f") setResourceValue:[NSDate dateWithTimeIntervalSince1970:86400.5]
                           forKey:NSURLContentModificationDateKey
                            error:NULL];
    NSDictionary *values = [url(@"a/f") resourceValuesForKeys:@[
      NSURLFileSizeKey, NSURLIsDirectoryKey, NSURLLinkCountKey, NSURLContentModificationDateKey,
      NSURLLabelColorKey
    ]
                                                        error:NULL];
    NSNumber *isLink;
    [url(@"soft") getResourceValue:&isLink forKey:NSURLIsSymbolicLinkKey error:NULL];
    print(@"%lu %@ %@ %@ %.1f %@", values.count, values[NSURLFileSizeKey],
          values[NSURLIsDirectoryKey], values[NSURLLinkCountKey],
          [values[NSURLContentModificationDateKey] timeIntervalSince1970], isLink);
    // CHECK: 4 5 0 2 86400.5 1
    print(@"%ld %d %d",
          ERROR([url(@"none") getResourceValue:&isLink forKey:NSURLNameKey error:&error]),
          root.hasDirectoryPath, url(@"a/f").hasDirectoryPath);
    // CHECK: 260 1 0

    NSOutputStream *output = [NSOutputStream outputStreamWithURL:url(@"new") append:NO];
    [output open];
    [output write:(const uint8_t *)"(two)" maxLength:5];
    [output close];
    [files replaceItemAtURL:url(@"a/f")
              withItemAtURL:url(@"new")
             backupItemName:@"old"
                    options:NSFileManagerItemReplacementWithoutDeletingBackupItem
           resultingItemURL:NULL
                      error:NULL];
    print(@"%@ %@ %@", textOf(url(@"a/f")), textOf(url(@"a/old")),
          textOf(url(@"new"))); // CHECK: (two) één (null)

    [@{@"k" : [NSArray arrayWithContentsOfURL:url(@"a/f") error:NULL]} writeToURL:url(@"list")
                                                                            error:NULL];
    NSInputStream *input = [NSInputStream inputStreamWithURL:url(@"list")];
    [input open];
    print(@"%@ %@ %ld", [NSDictionary dictionaryWithContentsOfURL:url(@"list") error:NULL][@"k"][0],
          [NSPropertyListSerialization propertyListWithStream:input
                                                      options:0
                                                       format:NULL
                                                        error:NULL][@"k"][0],
          ERROR([NSArray arrayWithContentsOfURL:url(@"list") error:&error]));
    // CHECK: two two 259

    dispatch_semaphore_t loaded = dispatch_semaphore_create(0);
    [NSURLConnection
        sendAsynchronousRequest:[NSURLRequest requestWithURL:url(@"a/f")]
                          queue:[NSOperationQueue new]
              completionHandler:^(NSURLResponse *response, NSData *body, NSError *error) {
                print(@"%lu %@", body.length, error); // CHECK: 5 (null)
                dispatch_semaphore_signal(loaded);
              }];
    dispatch_semaphore_wait(loaded, DISPATCH_TIME_FOREVER);

    [files createDirectoryAtURL:url(@"A.bundle/Resources")
        withIntermediateDirectories:YES
                         attributes:nil
                              error:NULL];
    [@{@"CFBundleDevelopmentRegion" : @"nl"}
        writeToURL:url(@"A.bundle/Resources/Info-gnustep.plist")
             error:NULL];
    [data writeToURL:url(@"A.bundle/Resources/one.txt") atomically:NO];
    NSBundle *bundle = [NSBundle bundleWithURL:url(@"A.bundle")];
    print(@"%@ %@ %ld", bundle.developmentLocalization,
          [bundle URLsForResourcesWithExtension:@"txt" subdirectory:nil][0].lastPathComponent,
          ERROR([bundle loadAndReturnError:&error]));
    // CHECK: nl one.txt 4

    NSPipe *pipe = [NSPipe pipe];
    dispatch_semaphore_t ended = dispatch_semaphore_create(0);
    NSMutableData *received = [NSMutableData data];
    pipe.fileHandleForReading.readabilityHandler = ^(NSFileHandle *handle) {
      NSData *part = handle.availableData;
      [received appendData:part];
      if (!part.length) {
        handle.readabilityHandler = nil;
        dispatch_semaphore_signal(ended);
      }
    };
    pipe.fileHandleForWriting.writeabilityHandler = ^(NSFileHandle *handle) {
      [handle writeData:data error:NULL];
      [handle closeAndReturnError:NULL];
    };
    dispatch_semaphore_wait(ended, DISPATCH_TIME_FOREVER);
    NSFileHandle *reader = [NSFileHandle fileHandleForReadingAtPath:path(@"a/f")];
    NSUInteger first = [reader readDataUpToLength:2 error:NULL].length;
    print(@"%d %lu %lu %ld", [received isEqual:data], first,
          [reader readDataToEndOfFileAndReturnError:NULL].length,
          ERROR([reader writeData:data error:&error]));
    // CHECK: 1 2 3 512
  }
}
