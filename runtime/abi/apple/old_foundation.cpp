// Refuses the Foundation of Herald 0.1, whose NSObject took the place of the runtime's.
#include "support/compiler.h"
#include "support/report.h"

// Only that library refers to the symbol below. The dynamic linker calls this to bind it, so the
// program stops with advice, and not with the name of a missing symbol.
extern "C" void *_herald_refuseOldFoundation() {
  herald::fatal("this program was linked with the Foundation of an earlier Herald "
                "(libgnustep-base.so.1.28). Run utils/foundation, compile the program, and link it "
                "again.");
}

HERALD_EXPORT void _herald_adoptGnustepFamily()
    __attribute__((ifunc("_herald_refuseOldFoundation")));
