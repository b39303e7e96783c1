// Tasks, activities and schedulers call their blocks, and a suite of defaults keeps its own values.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs
// RUN: rm -rf %t.d && mkdir %t.d && echo GNUSTEP_USER_DEFAULTS_DIR=%t.d > %t.conf && chmod 600 %t.conf
// RUN: env GNUSTEP_CONFIG_FILE=%t.conf %run %t | %check

#import "print.h"

int main(void) {
  @autoreleasepool {
    dispatch_semaphore_t done = dispatch_semaphore_create(0);
    NSError *error;
    [NSTask launchedTaskWithExecutableURL:[NSURL fileURLWithPath:@"/bin/sh"]
                                arguments:@[ @"-c", @"exit 3" ]
                                    error:&error
                       terminationHandler:^(NSTask *task) {
                         print(@"%@ %d", task.executableURL.scheme,
                               task.terminationStatus); // CHECK: file 3
                         dispatch_semaphore_signal(done);
                       }];
    dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER);
    NSTask *missing = [NSTask new];
    missing.executableURL = [NSURL fileURLWithPath:@"/no/such/program"];
    BOOL isLaunched = [missing launchAndReturnError:&error];
    print(@"%d %ld", isLaunched, error.code); // CHECK: 0 4

    NSBackgroundActivityScheduler *scheduler =
        [[NSBackgroundActivityScheduler alloc] initWithIdentifier:@"test"];
    scheduler.interval = 0.001;
    __block int runs = 0;
    [scheduler scheduleWithBlock:^(NSBackgroundActivityCompletionHandler finish) {
      print(@"run %d", ++runs);
      if (runs == 2)
        dispatch_semaphore_signal(done);
      finish(runs == 1 ? NSBackgroundActivityResultDeferred : NSBackgroundActivityResultFinished);
    }];
    dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER);
    // CHECK: run 1
    // CHECK: run 2

    NSProcessInfo *process = NSProcessInfo.processInfo;
    [process performActivityWithOptions:NSActivityBackground
                                 reason:@"test"
                             usingBlock:^{
                               print(@"active"); // CHECK: active
                             }];
    NSTimeInterval before = process.systemUptime;
    usleep(100);
    print(@"%d %d %d", process.systemUptime > before,
          [process isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion){10, 13, 4}],
          [process isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion){11, 0, 0}]);
    // CHECK: 1 1 0
    print(@"%.0f", NSFoundationVersionNumber); // CHECK: 1673

    NSUserDefaults *suite = [[NSUserDefaults alloc] initWithSuiteName:@"group.test"];
    [suite setInteger:4 forKey:@"count"];
    [suite setURL:[NSURL fileURLWithPath:@"/a b"] forKey:@"place"];
    NSUserDefaults *again = [[NSUserDefaults alloc] initWithSuiteName:@"group.test"];
    print(@"%ld %@ %@", [again integerForKey:@"count"], [again URLForKey:@"place"].path,
          [NSUserDefaults.standardUserDefaults objectForKey:@"count"]);
    // CHECK: 4 /a b (null)
    [again removePersistentDomainForName:@"group.test"];
    print(@"%@", [suite objectForKey:@"count"]); // CHECK: (null)
  }
}
