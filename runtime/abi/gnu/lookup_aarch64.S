// objc_msg_lookup and its relative, by which GNU code finds a method that it then calls itself. They
// take no argument of the message, so C++ can take over from them with no register saved.
#include "asm/aarch64/probe.inc"

  .text

  .p2align 2
.Lmultiplier:
  .word HASH_MULTIPLIER

.macro RETURN_METHOD name, slowly
  ldr w9, .Lmultiplier
  FIRST_PROBE 1f
  LOAD_METHOD 1f
  mov x0, x17
  ret
1:
  b \slowly
END \name
ALIAS _herald_\name, \name
  .hidden \slowly
.endm

FUNCTION objc_msg_lookup, 6
  cbz x0, 1f
  tst x0, #TAG_MASK
  b.ne 1f
  CLASS_OF x0
RETURN_METHOD objc_msg_lookup, _herald_lookUpForCaller

FUNCTION objc_msg_lookup_super, 6
  ldr x10, [x0, #SUPER_RECEIVER]
  cbz x10, 1f
  CLASS_IN_SUPER x0
RETURN_METHOD objc_msg_lookup_super, _herald_lookUpSuperForCaller
