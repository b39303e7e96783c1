// An overwritten weak variable and an unpaired unlock are survived, unless a setting says FATAL.
// REQUIRES: apple
// RUN: %build
// RUN: %run %t 2>&1 | FileCheck %s --check-prefixes=WEAK,SURVIVED --implicit-check-not=sync
// RUN: export OBJC_DEBUG_SYNC_ERRORS=FATAL
// RUN: %aborts %t | FileCheck %s --check-prefixes=WEAK,SYNC --implicit-check-not=unlock:
// RUN: export OBJC_DEBUG_WEAK_ERRORS=FATAL
// RUN: %aborts %t | FileCheck %s --check-prefix=WEAK --implicit-check-not=sync

#include "test.h"

int main(void) {
  id object = [TestRoot new], other = [TestRoot new], weak;
  objc_initWeak(&weak, object);
  *(id volatile *)&weak = other;
  [object release]; // WEAK: objc[{{[0-9]+}}]: {{.*}}objc_storeWeak
  show("unlock", objc_sync_exit(other));
  // SURVIVED: unlock: -1
  // SYNC: objc_sync_exit({{.*}}) failed
}
