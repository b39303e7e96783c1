// A program whose Foundation supplies NSObject, as Herald 0.1's did, stops and says what to do.
// REQUIRES: apple
// UNSUPPORTED: sanitizer
// RUN: %build_plugin && %build -Wl,--no-as-needed %t.so && %aborts %t | FileCheck %s
// CHECK: the Foundation of an earlier Herald {{.*}} link it again

#ifdef PLUGIN
void _herald_adoptGnustepFamily(void);
void *mark = _herald_adoptGnustepFamily;
#else
int main(void) {}
#endif
