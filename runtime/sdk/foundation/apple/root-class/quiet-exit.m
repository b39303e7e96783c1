// A process in which no class has asked for +atExit ends without running Foundation's code.
// EXTENDS: Additions/NSObject+GNUstepBase.m
// WRAPS: handleExit

static void handleExit(void) {
  BOOL hasWork = shouldCleanUp || tracked;
  for (struct exitLink *link = exited; link && !hasWork; link = link->next)
    hasWork = link->sel != NULL;
  if (hasWork)
    base_handleExit();
}
