// The yardstick for exceptions.m.

#include "harness.h"

namespace {

struct Error {
  void *payload;
};

__attribute__((noinline, disable_tail_calls)) void throwFrom(long depth, void *payload) {
  if (depth > 1)
    throwFrom(depth - 1, payload);
  else if (depth == 1)
    throw Error{payload};
}

} // namespace

WORKLOAD(cxxThrowAndCatch) {
  long caught = 0;
  REPEAT {
    try {
      throwFrom(bench->size, bench);
    } catch (const Error &error) {
      caught += error.payload == bench;
    }
  }
  CHECK(caught == bench->done);
}
