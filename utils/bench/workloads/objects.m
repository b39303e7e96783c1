#include "objects.h"

_Thread_local long deaths;

@implementation Plain
@end

@implementation Mortal
- (void)dealloc {
  deaths++;
  [super dealloc];
}
@end

id *makeMortals(long count) {
  id *mortals = allocateArray(count, sizeof(id));
  for (long i = 0; i < count; i++)
    mortals[i] = [Mortal new];
  return mortals;
}

void checkLastReleases(id *mortals, long count) {
  for (long i = 0; i < count; i++) {
    CHECK(deaths == i);
    [mortals[i] release];
  }
  CHECK(deaths == count);
}
