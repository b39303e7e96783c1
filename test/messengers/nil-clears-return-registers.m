// Both the image's messenger and the library's give zero in every return register for nil.
// RUN: %build && %run %t | %check

#include "test.h"

#include <dlfcn.h>

typedef long Vector __attribute__((vector_size(16)));
typedef struct {
  long a, b;
} Longs;
typedef struct {
  double a, b;
} Doubles;
typedef struct {
  Vector a, b, c, d;
} Vectors;

static void sendToNil(void *messenger) {
  SEL selector = @selector(anything);
  Longs longs = CALL(messenger, Longs, long)(nil, selector, 7);
  Doubles doubles = CALL(messenger, Doubles, double, double)(nil, selector, 7, 8);
  Vector full = {-1, -1};
  Vector vector = CALL(messenger, Vector, Vector)(nil, selector, full);
  printf("%ld %ld, %g %g, %ld %ld\n", longs.a, longs.b, doubles.a, doubles.b, vector[0], vector[1]);

#ifdef __aarch64__
  Vectors four =
      CALL(messenger, Vectors, Vectors)(nil, selector, (Vectors){full, full, full, full});
  vector = four.a | four.b | four.c | four.d;
  printf("q0 to q3: %ld %ld\n", vector[0], vector[1]);
#endif
}

int main(void) {
  sendToNil((void *)objc_msgSend);
  // CHECK: 0 0, 0 0, 0 0
  // AARCH64: q0 to q3: 0 0
  sendToNil(dlsym(RTLD_DEFAULT, "objc_msgSend"));
  // CHECK: 0 0, 0 0, 0 0
  // AARCH64: q0 to q3: 0 0
}
