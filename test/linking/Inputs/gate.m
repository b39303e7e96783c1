#include <stdio.h>

extern __attribute__((visibility("hidden"))) long _herald_gate;

int main(void) {
  printf("the gate is %s\n", _herald_gate == -1 ? "shut" : "open"); // CHECK: the gate is open
}
