// Templates for imp_implementationWithBlock. A copy finds its block TRAMPOLINE_SPAN bytes past its
// own start, and calls it with the block in place of self, and self in place of _cmd.
#include "asm/x86_64/probe.inc"

  .section .rodata

.macro TEMPLATE name, self, sel
  .balign TRAMPOLINE_SIZE
  .globl \name
  .hidden \name
\name:
1:
  LANDING_PAD
  mov \self, \sel
  mov 1b + TRAMPOLINE_SPAN(%rip), \self
  jmp *BLOCK_INVOKE(\self)
  .balign TRAMPOLINE_SIZE, 0xcc
.endm

TEMPLATE _herald_blockTrampoline, %rdi, %rsi
TEMPLATE _herald_blockTrampolineStret, %rsi, %rdx
