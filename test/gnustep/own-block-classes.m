// Block class symbols that another library defines, as Debian's Foundation does, are left alone.
// RUN: %clang -fno-blocks %s -DPLUGIN -fPIC -shared %link_static -o %t.so
// RUN: %clang %s %support %t.so %link -lobjc -o %t && %run %t | %check

#ifdef PLUGIN
// One word each, where the runtime's own take seventeen.
static void *words[32] __attribute__((used));
__asm__(".globl _NSConcreteStackBlock, _NSConcreteGlobalBlock\n"
        ".set _NSConcreteStackBlock, words\n"
        ".set _NSConcreteGlobalBlock, words + 8\n");

int wordsWritten(void) {
  int written = 0;
  for (int i = 0; i < 32; i++)
    written += ((void *volatile *)words)[i] != 0;
  return written;
}
#else
#include "test.h"

int wordsWritten(void);

int main(int argc, char **argv) {
  int (^block)(void) = Block_copy(^{
    return argc + 1;
  });
  show("block", block()); // CHECK: block: 2
  Block_release(block);
  show("words written", wordsWritten()); // CHECK: words written: 0
}
#endif
