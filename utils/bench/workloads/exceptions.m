// Throwing through a number of frames. cxx-throw.cpp does the same in C++.

#include "objects.h"

void objc_exception_throw(id object);

__attribute__((noinline, disable_tail_calls)) static void throwFrom(long depth, id object) {
  if (depth > 1)
    throwFrom(depth - 1, object);
  else if (depth == 1)
    @throw object;
}

WORKLOAD(throwAndCatch) {
  id object = [Plain new];
  long caught = 0;
  REPEAT {
    @try {
      throwFrom(bench->size, object);
    } @catch (Plain *exception) {
      caught += exception == object;
    }
  }
  CHECK(caught == bench->done);
}

WORKLOAD(throwByFunction) {
  id object = [Plain new];
  long caught = 0;
  REPEAT {
    @try {
      objc_exception_throw(object);
    } @catch (id exception) {
      caught += exception == object;
    }
  }
  CHECK(caught == bench->done);
}

WORKLOAD(throwThroughFinally) {
  id object = [Plain new];
  long caught = 0, finished = 0;
  REPEAT {
    @try {
      @try {
        throwFrom(bench->size, object);
      } @finally {
        finished++;
      }
    } @catch (Plain *exception) {
      caught += exception == object;
    }
  }
  CHECK(caught == bench->done && finished == bench->done);
}
