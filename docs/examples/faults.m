// Three faults for docs/debugging.md to find. The argument chooses one: cycle, zombie or slow.
#include <objc/NSObject.h>
#include <stdio.h>
#include <string.h>

@interface Download : NSObject
@property(copy) void (^completion)(void);
@end

@implementation Download
- (void)start {
  self.completion = ^{
    [self finish];
  };
}

- (void)finish {
  puts("finished");
}

- (unsigned)checksum {
  unsigned sum = 1;
  for (unsigned byte = 0; byte < 200000000; ++byte)
    sum = sum * 31 + byte;
  return sum;
}

- (void)verify {
  printf("checksum %u\n", [self checksum]);
}

- (void)dealloc {
  [_completion release];
  [super dealloc];
}
@end

static void cancel(Download *download) { [download release]; }

int main(int argc, char **argv) {
  const char *fault = argc > 1 ? argv[1] : "";
  Download *download = [Download new];
  if (strcmp(fault, "cycle") == 0)
    [download start];
  if (strcmp(fault, "zombie") == 0)
    cancel(download);
  if (strcmp(fault, "slow") == 0)
    [download verify];
  [download finish];
  [download release];
}
