// As on a Mac, an uncaught exception shows its call stack, and aborts so that there is a core dump.
// EXTENDS: NSException.m
// REPLACES: _terminate
// WRAPS: _NSFoundationUncaughtExceptionHandler

static __thread NSException *uncaught;

static void _NSFoundationUncaughtExceptionHandler(NSException *exception) {
  uncaught = exception;
  base__NSFoundationUncaughtExceptionHandler(exception);
}

static void _terminate(void) {
  // With either variable, the stack has been shown already or is not wanted.
  if (!getenv("OBJC_PRINT_BACKTRACES") && !getenv("GNUSTEP_STACK_TRACE")) {
    @autoreleasepool {
      if (uncaught.callStackSymbols)
        fprintf(stderr, "It was first thrown at:\n%s", uncaught._callStack.description.UTF8String);
    }
  }
  if (GSPrivateEnvironmentFlag("CRASH_ON_ABORT", YES))
    abort();
  exit(1);
}
