// A task's termination handler gets the task, and needs no run loop. Base did not copy the block.
// Its launch also raised an exception where an error was asked for, and its URLs had no scheme.
// EXTENDS: NSTask.m
// REPLACES: +[NSTask launchedTaskWithExecutableURL:arguments:error:terminationHandler:]
// REPLACES: -[NSTask executableURL] -[NSTask currentDirectoryURL]
// WRAPS: -[NSConcreteUnixTask launchAndReturnError:]
#import <Foundation/FoundationErrors.h>

typedef void (^Handler)(NSTask *);

static char handlerKey;

@interface NSConcreteUnixTask (HeraldWrapped)
- (BOOL)base_launchAndReturnError:(NSError **)error;
@end

@implementation NSTask (HeraldTerminationHandler)

- (NSURL *)executableURL {
  return self.launchPath ? [NSURL fileURLWithPath:self.launchPath] : nil;
}

- (NSURL *)currentDirectoryURL {
  return [NSURL fileURLWithPath:self.currentDirectoryPath isDirectory:YES];
}

- (Handler)terminationHandler {
  return objc_getAssociatedObject(self, &handlerKey);
}

// Whichever of these threads takes the handler calls it, so it is called once.
- (void)herald_awaitTermination {
  [NSThread detachNewThreadWithBlock:^{
    @autoreleasepool {
      // The child is left for Base to collect, which any thread may be about to do.
      while (self.isRunning)
        if (waitid(P_PID, _taskId, &(siginfo_t){}, WEXITED | WNOWAIT) != 0)
          usleep(1000);
      Handler handler;
      @synchronized(self) {
        handler = [[self.terminationHandler retain] autorelease];
        objc_setAssociatedObject(self, &handlerKey, nil, OBJC_ASSOCIATION_COPY);
      }
      if (handler)
        handler(self);
    }
  }];
}

- (void)setTerminationHandler:(Handler)handler {
  objc_setAssociatedObject(self, &handlerKey, handler, OBJC_ASSOCIATION_COPY);
  if (handler && _hasLaunched)
    [self herald_awaitTermination];
}

+ (NSTask *)launchedTaskWithExecutableURL:(NSURL *)url
                                arguments:(NSArray *)arguments
                                    error:(NSError **)error
                       terminationHandler:(GSTaskTerminationHandler)handler {
  NSTask *task = [[self new] autorelease];
  task.launchPath = url.path;
  task.arguments = arguments;
  task.terminationHandler = (Handler)handler;
  return [task launchAndReturnError:error] ? task : nil;
}

@end

@implementation NSConcreteUnixTask (HeraldTerminationHandler)

- (BOOL)launchAndReturnError:(NSError **)error {
  if (!_hasLaunched && !self.validatedLaunchPath) {
    NSString *reason = [NSString stringWithFormat:@"%@ is not a program", self.launchPath];
    if (error)
      *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                   code:NSFileNoSuchFileError
                               userInfo:@{NSLocalizedDescriptionKey : reason}];
    return NO;
  }
  BOOL isLaunched = [self base_launchAndReturnError:error];
  if (isLaunched && self.terminationHandler)
    [self herald_awaitTermination];
  return isLaunched;
}

@end
