// Each kind of exception passes through, is caught by, and is rethrown from either kind of handler.
// REQUIRES: apple || gnustep
// RUN: %build && %run %t | %check
// RUN: %if libc++ && O2 %{ %build -stdlib=libc++ && %run %t | %check %}

#include "test.h"

#include <exception>

@interface Problem : TestRoot
@end
@implementation Problem
@end
@interface BadProblem : Problem
@end
@implementation BadProblem
@end

struct Error {
  virtual ~Error() = default;
  const char *text = "C++";
};

struct Cleanup {
  ~Cleanup() { printf("unwinding %d, ", std::uncaught_exceptions()); }
};

NOINLINE static void throwObject() {
  Cleanup cleanup;
  @throw [BadProblem new];
}

NOINLINE static void throwError() {
  Cleanup cleanup;
  throw Error();
}

static void attempt(void (*body)()) {
  try {
    @try {
      body();
    } @catch (id thrown) {
      printf("%s", object_getClassName(thrown));
    }
  } catch (const Error &error) {
    printf("%s", error.text);
  }
  printf(", left %d %d\n", std::uncaught_exceptions(), bool(std::current_exception()));
}

int main() {
  attempt(throwObject); // CHECK: unwinding 1, BadProblem, left 0 0
  attempt(throwError); // CHECK: unwinding 1, C++, left 0 0
  attempt([] { throw [Problem new]; }); // CHECK: Problem, left 0 0

  attempt([] {
    try {
      throwObject();
    } catch (const Error &) {
      printf("class");
    } catch (int *) {
      printf("pointer");
    } catch (Problem *thrown) {
      printf("C++ caught %s", object_getClassName(thrown));
    }
  });
  // CHECK: unwinding 1, C++ caught BadProblem, left 0 0

  attempt([] {
    try {
      throwObject();
    } catch (...) {
      printf("rethrown, ");
      throw;
    }
  });
  // CHECK: unwinding 1, rethrown, BadProblem, left 0 0

  attempt([] {
    try {
      throwError();
    } catch (const Error &) {
      @try {
        throwObject();
      } @catch (Problem *thrown) {
      }
      throw;
    }
  });
  // CHECK: unwinding 1, unwinding 1, C++, left 0 0

  attempt([] {
    @try {
      throwObject();
    } @catch (Problem *thrown) {
      try {
        throwError();
      } catch (const Error &) {
      } @
      throw;
    }
  });
  // CHECK: unwinding 1, unwinding 1, BadProblem, left 0 0

  // For GNUstep's ABI, clang compiles this rethrow as if the C++ exception were an object.
#ifdef __NEXT_RUNTIME__
  attempt([] {
    @try {
      throwError();
    } @catch (...) {
      @throw;
    }
  });
  // APPLE: unwinding 1, C++, left 0 0
#endif

  attempt([] {
    @try {
      throwError();
    } @finally {
      printf("finally, ");
    }
  });
  // CHECK: unwinding 1, finally, C++, left 0 0
}
