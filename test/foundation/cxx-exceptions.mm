// Under Apple's ABI a C++ exception passes @catch (id), with Foundation as without.
// REQUIRES: apple
// RUN: %build_with_foundation -lstdc++ && %run %t | %check

#import "print.h"

int main() {
  try {
    @try {
      throw 7;
    } @catch (id object) {
      puts("boxed");
    }
  } catch (int number) {
    printf("caught %d\n", number); // CHECK: caught 7
  }
}
