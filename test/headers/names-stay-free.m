// Under the GNU ABIs, the runtime's headers leave the C library's names to the program.
// UNSUPPORTED: apple
// RUN: %clang %strict %s

#include <objc/message.h>
#include <objc/objc.h>
#include <objc/runtime.h>

static int random(int limit) { return limit - 1; }
static const char *div = "";

int main(void) { return random(1) + *div; }
