// As on a Mac, an uncaught exception aborts, so that a core dump shows where it arose.
// EXTENDS: NSException.m
// REPLACES: _terminate

static void _terminate(void) {
  if (GSPrivateEnvironmentFlag("CRASH_ON_ABORT", YES))
    abort();
  exit(1);
}
