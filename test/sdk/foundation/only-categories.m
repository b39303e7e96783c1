// A program that imports Foundation gets it, even if it names none of the library's symbols.
// RUN: %foundation/bin/herald-cc -O2 -Wl,--gc-sections %s -o %t && %run %t | %check

#import <Foundation/NSObject.h>

int main(void) {
  printf("%d\n",
         [NSObject instancesRespondToSelector:sel_registerName("valueForKey:")]); // CHECK: 1
}
