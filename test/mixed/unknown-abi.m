// An image of an ABI that the runtime does not read stops with its name and the flag to use.
// RUN: %clang %s %link -lobjc -o %t.program
// RUN: %aborts %t.program module | FileCheck %s
// RUN: %aborts %t.program | FileCheck %s
// CHECK: objc[{{[0-9]+}}]: {{.*}}.program {{.*}}version 7{{.*}} -fobjc-runtime=gnustep-2.2.

void __objc_exec_class(void *module);
void __objc_load(void *sections);

// Both kinds of record open with their version.
static long record[17] = {7};

int main(int argc, char **argv) { (argc > 1 ? __objc_exec_class : __objc_load)(record); }
