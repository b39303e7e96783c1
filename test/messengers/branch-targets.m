// The entry points that programs reach through pointers begin with a CET or BTI landing pad.
// REQUIRES: apple && O2
// RUN: %build && %run %t | %check

#include "test.h"

#include <dlfcn.h>

static int isLandingPad(const void *code) {
  uint32_t first;
  memcpy(&first, code, sizeof first);
#ifdef __x86_64__
  return first == 0xfa1e0ff3; // endbr64
#else
  // bti c, bti jc, paciasp, pacibsp
  return first == 0xd503245f || first == 0xd50324df || first == 0xd503233f || first == 0xd503237f;
#endif
}

int main(void) {
  const char *names[] = {
      "objc_msgSend",
      "objc_msgSend_stret",
      "objc_msgSendSuper",
      "objc_msgSendSuper2",
      "method_invoke",
      "_objc_msgForward",
      "objc_retain",
#ifdef __x86_64__
      "objc_msgSend_fpret",
      "objc_msgSend_fp2ret",
      "objc_msgSendSuper_stret",
      "objc_msgSendSuper2_stret",
      "method_invoke_stret",
      "_objc_msgForward_stret",
#endif
  };
  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    if (!isLandingPad(dlsym(RTLD_DEFAULT, names[i])))
      show("no landing pad", names[i]);

  show("the image's messenger", isLandingPad((void *)objc_msgSend));
  // CHECK: the image's messenger: 1
  IMP trampoline = imp_implementationWithBlock(^(id self){
  });
  show("a block's IMP", isLandingPad((void *)trampoline)); // CHECK: a block's IMP: 1
}
