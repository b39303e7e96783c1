// A miss delivers every argument, even when +initialize overwrites all the argument registers.
// RUN: %build && %run %t | %check

#include "test.h"

#include <stdarg.h>

typedef long Vector __attribute__((vector_size(16)));

static int overwrites;

@interface Callee : TestRoot
@end
@implementation Callee
+ (void)initialize {
  overwrites++;
#ifdef __x86_64__
  __asm__ volatile(".irp r, rax, rdi, rsi, rdx, rcx, r8, r9, r10, r11\n"
                   "mov $-99, %%\\r\n"
                   ".endr\n"
                   ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"
                   "pxor %%xmm\\n, %%xmm\\n\n"
                   ".endr" ::
                       : "rax", "rdi", "rsi", "rdx", "rcx", "r8", "r9", "r10", "r11", "xmm0",
                         "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7");
#else
  __asm__ volatile(".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8\n"
                   "mov x\\n, #-99\n"
                   "movi d\\n, #0\n"
                   ".endr" ::
                       : "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "v0", "v1", "v2",
                         "v3", "v4", "v5", "v6", "v7", "v8");
#endif
}
- (void)a:(long)a b:(long)b c:(long)c d:(long)d e:(long)e f:(long)f g:(long)g {
  printf("%s %ld %ld %ld %ld %ld %ld %ld\n", sel_getName(_cmd), a, b, c, d, e, f, g);
}
- (void)v:(Vector)a
        b:(Vector)b
        c:(Vector)c
        d:(Vector)d
        e:(Vector)e
        f:(Vector)f
        g:(Vector)g
        h:(Vector)h {
  Vector all[] = {a, b, c, d, e, f, g, h};
  for (int i = 0; i < 8; i++)
    printf(" %ld/%ld", all[i][0], all[i][1]);
  puts("");
}
- (void)print:(const char *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  vprintf(format, arguments);
  va_end(arguments);
}
- (Large)large:(long)a b:(long)b c:(long)c d:(long)d e:(long)e f:(float)f {
  return (Large){{a, b, c, d, e, f}};
}
- (long double)subtract:(long double)a from:(long double)b {
  return b - a;
}
@end

static Callee *untouched(void) { return class_createInstance(makeSubclass([Callee class]), 0); }

int main(void) {
  [Callee class];
  overwrites = 0;

  [untouched() a:1 b:2 c:3 d:4 e:5 f:6 g:7]; // CHECK: a:b:c:d:e:f:g: 1 2 3 4 5 6 7
  Vector v = {1, -1};
  [untouched() v:v b:v * 2 c:v * 3 d:v * 4 e:v * 5 f:v * 6 g:v * 7 h:v * 8];
  // CHECK: 1/-1 2/-2 3/-3 4/-4 5/-5 6/-6 7/-7 8/-8
  [untouched() print:"%g %g %g %g %g %g %g %g %g\n", 1., 2., 3., 4., 5., 6., 7., 8., 9.];
  // CHECK: 1 2 3 4 5 6 7 8 9
  show("in memory", [untouched() large:1 b:2 c:3 d:4 e:5 f:6]); // CHECK: in memory: 1 2 3 4 5 6
  show("extended", (double)[untouched() subtract:0x1p62L from:0x1p62L + 1]); // CHECK: extended: 1
  show("overwrites", overwrites); // CHECK: overwrites: 5
}
