// A send is a direct call, and does not go through a register or the GOT.
// REQUIRES: apple
// RUN: %clang -fPIC -S %s -o - | FileCheck %s

#import <objc/NSObject.h>

long sumHashes(NSObject *object, long count) {
  long total = 0;
  while (count-- > 0)
    total += [object hash];
  return total;
}
// CHECK-LABEL: sumHashes:
// CHECK-NOT: {{GOTPCREL|:got:}}
// CHECK: {{callq|bl}} objc_msgSend
