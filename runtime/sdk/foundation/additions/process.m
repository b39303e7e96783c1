// Facts about the process and its bundles, and work that it puts off.
#import "file-errors.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSBackgroundActivityScheduler.h>
#import <Foundation/NSBundle.h>
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSURL.h>
#import <dispatch/dispatch.h>

double NSFoundationVersionNumber = 1673.126;

@implementation NSProcessInfo (HeraldSystem)

- (NSTimeInterval)systemUptime {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

- (NSString *)userName {
  return NSUserName();
}

- (NSString *)fullUserName {
  return NSFullUserName();
}

- (NSOperatingSystemVersion)operatingSystemVersion {
  return (NSOperatingSystemVersion){10, 15, 0};
}

- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version {
  NSOperatingSystemVersion ours = self.operatingSystemVersion;
  if (ours.majorVersion != version.majorVersion)
    return ours.majorVersion > version.majorVersion;
  if (ours.minorVersion != version.minorVersion)
    return ours.minorVersion > version.minorVersion;
  return ours.patchVersion >= version.patchVersion;
}

- (id<NSObject>)beginActivityWithOptions:(NSActivityOptions)options reason:(NSString *)reason {
  return [NSObject new];
}

- (void)performActivityWithOptions:(NSActivityOptions)options
                            reason:(NSString *)reason
                        usingBlock:(void (^)(void))block {
  block();
}

- (void)performExpiringActivityWithReason:(NSString *)reason usingBlock:(void (^)(BOOL))block {
  dispatch_async(dispatch_get_global_queue(0, 0), ^{
    block(NO);
  });
}

@end

typedef void (^Activity)(NSBackgroundActivityCompletionHandler);

// The key for the block that a scheduler is to run, until it is invalidated.
static char activityKey;

static void runLater(NSBackgroundActivityScheduler *scheduler, Activity activity) {
  // As on a Mac, the system keeps a scheduler until it has done.
  dispatch_after(dispatch_time(DISPATCH_TIME_NOW, scheduler.interval * NSEC_PER_SEC),
                 dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_BACKGROUND, 0), ^{
                   if (objc_getAssociatedObject(scheduler, &activityKey) != activity)
                     return;
                   activity(^(NSBackgroundActivityResult result) {
                     if (scheduler.repeats || result == NSBackgroundActivityResultDeferred)
                       runLater(scheduler, activity);
                     else
                       [scheduler invalidate];
                   });
                 });
}

@implementation NSBackgroundActivityScheduler (HeraldScheduling)

- (void)scheduleWithBlock:(Activity)block {
  // A block of our own tells this schedule from an earlier one of the same block.
  Activity activity = ^(NSBackgroundActivityCompletionHandler finish) {
    block(finish);
  };
  objc_setAssociatedObject(self, &activityKey, activity, OBJC_ASSOCIATION_RETAIN);
  runLater(self, activity);
}

- (void)invalidate {
  objc_setAssociatedObject(self, &activityKey, nil, OBJC_ASSOCIATION_RETAIN);
}

@end

@implementation NSBundle (HeraldResources)

- (NSString *)developmentLocalization {
  return [self objectForInfoDictionaryKey:@"CFBundleDevelopmentRegion"];
}

- (BOOL)loadAndReturnError:(NSError **)error {
  return
      [self load] ||
      HeraldFailWithCode(error, self.executablePath ? NSExecutableLoadError : NSFileNoSuchFileError,
                         self.bundlePath, @"The bundle's code could not be loaded");
}

- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension
                                       subdirectory:(NSString *)folder {
  NSMutableArray *urls = [NSMutableArray array];
  for (NSString *path in [self pathsForResourcesOfType:extension inDirectory:folder])
    [urls addObject:[NSURL fileURLWithPath:path]];
  return urls;
}

@end
