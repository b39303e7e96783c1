// Twice as deep a hierarchy takes about twice the instructions to make, use, change and dispose of.
// valgrind counts them.
// REQUIRES: native && O2
// UNSUPPORTED: qemu
// DEFINE: %{count} = %run valgrind --tool=callgrind --callgrind-out-file=/dev/null %t
// RUN: %clang %s %support %link -lobjc -gdwarf-4 -o %t
// RUN: %{count} 2000 2>%t.shallow | %check
// RUN: %{count} 4000 2>%t.deep | %check
// RUN: awk '/Collected/ { count[n++] = $NF } END { exit !(n == 2 && count[1] < 2.2 * count[0]) }' \
// RUN:   %t.shallow %t.deep

#include "test.h"

static long initialized;

static void initialize(Class self, SEL _cmd) { initialized++; }

int main(int argc, char **argv) {
  long depth = atol(argv[1]), right = 0;
  Class *classes = calloc(depth, sizeof(Class));
  for (int isTopDown = 0; isTopDown < 2; isTopDown++) {
    for (long i = 0; i < depth; i++)
      classes[i] = makeSubclass(i ? classes[i - 1] : [TestRoot class]);
    class_addMethod(object_getClass(classes[0]), @selector(initialize), (IMP)initialize, "v16@0:8");
    Class top = object_getClass(classes[0]);
    addLongMethod(top, @selector(value), returnOne);

    if (!isTopDown)
      sendLong(classes[depth - 1], @selector(value));
    for (long i = 0; i < depth; i++)
      right += sendLong(classes[i], @selector(value)) == 1;
    class_replaceMethod(top, @selector(value), (IMP)returnTwo, "q16@0:8");
    for (long i = 0; i < depth; i++)
      right += sendLong(classes[i], @selector(value)) == 2;
    for (long i = depth; i-- > 0;)
      objc_disposeClassPair(classes[i]);
  }
  show("all right", right == 4 * depth); // CHECK: all right: 1
  show("each initialized", initialized == 2 * depth); // CHECK: each initialized: 1
  free(classes);
}
