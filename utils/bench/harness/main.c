// All that the executable holds when the workloads run from a shared library.

#include "harness.h"

int main(int argc, char **argv) { return runWorkload(argc, argv); }
