// The template for imp_implementationWithBlock. A copy finds its block TRAMPOLINE_SPAN bytes past
// its own start, and calls it with the block in place of self, and self in place of _cmd.
#include "asm/aarch64/probe.inc"

  .section .rodata
  .balign TRAMPOLINE_SIZE
  .globl _herald_blockTrampoline, _herald_blockTrampolineStret
  .hidden _herald_blockTrampoline, _herald_blockTrampolineStret
_herald_blockTrampoline:
_herald_blockTrampolineStret:
1:
  LANDING_PAD
  mov x1, x0
  ldr x0, 1b + TRAMPOLINE_SPAN
  ldr x17, [x0, #BLOCK_INVOKE]
  br x17
  .balign TRAMPOLINE_SIZE, 0
