// Facts about the process and its system, and its activities, which Linux need not be told of.
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSProcessInfo.h>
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
