// Under 'herald run', a crash, a fatal error or an uncaught exception shows the methods that led to
// it, with their lines. A stripped program still has their names, and dies as it would have.
// RUN: %build -g -fno-optimize-sibling-calls
// DEFINE: %{dies} = (ulimit -c 0; %herald run %program $fault 2>&1 || echo "status $?") | FileCheck %s
// RUN: fault=write; %{dies} --check-prefixes=WRITE,CALLERS,SEGV
// RUN: fault=jump; %{dies} --check-prefixes=JUMP,CALLERS,SEGV
// RUN: fault=recurse; %{dies} --check-prefixes=RECURSE,SEGV
// RUN: fault=misuse; %{dies} --check-prefixes=MISUSE,CALLERS,ABRT
// RUN: fault=throw; %{dies} --check-prefixes=THROW,CALLERS,ABRT
// RUN: llvm-strip %t && fault=write && %{dies} --check-prefixes=STRIPPED,SEGV
// RUN: export OBJC_PRINT_BACKTRACES=NO; %{dies} --check-prefix=SEGV --implicit-check-not=BACKTRACE

#include "test.h"

@interface Cliff : TestRoot
@end

static int *volatile nowhere;
static void (*volatile noCode)(void);

@implementation Cliff
- (void)step_off:(const char *)fault {
  // WRITE: BACKTRACE: thread [[#]] got SIGSEGV for the address 0:
  // WRITE-NEXT: BACKTRACE: #0 -[Cliff step_off:] at {{.*}}backtraces.m:[[@LINE+2]]
  if (*fault == 'w')
    *nowhere = 1;
  // JUMP: BACKTRACE: #0 -[Cliff step_off:] at {{.*}}backtraces.m:[[@LINE+2]]
  if (*fault == 'j')
    noCode();
  // RECURSE: BACKTRACE: and the same [[#]] more times
  if (*fault == 'r')
    [self step_off:fault];
  // MISUSE: class Absent is required
  // MISUSE: BACKTRACE: #0 -[Cliff step_off:] at {{.*}}backtraces.m:[[@LINE+2]]
  if (*fault == 'm')
    objc_getRequiredClass("Absent");
  // THROW: BACKTRACE: an uncaught Cliff was thrown at:
  // THROW: BACKTRACE: #0 -[Cliff step_off:] at {{.*}}backtraces.m:[[@LINE+2]]
  if (*fault == 't')
    @throw self;
}

// CALLERS-NEXT: BACKTRACE: #1 +[Cliff walk:] at {{.*}}backtraces.m:[[@LINE+3]]
+ (void)walk:(const char *)fault {
  @try {
    [[self new] step_off:fault];
  } @finally {
    fflush(stdout);
  }
}
@end

// STRIPPED: BACKTRACE: #0 -[Cliff step_off:] in backtraces.m.tmp
// STRIPPED-NEXT: BACKTRACE: #1 +[Cliff walk:] in backtraces.m.tmp
// STRIPPED-NEXT: BACKTRACE: #2 backtraces.m.tmp+0x{{[0-9a-f]+$}}
// CALLERS-NEXT: BACKTRACE: #2 main at {{.*}}backtraces.m:[[@LINE+1]]
int main(int argc, char **argv) { [Cliff walk:argv[1]]; }
// CALLERS-NOT: BACKTRACE
// SEGV: status 139
// ABRT: status 134
