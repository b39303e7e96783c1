// The way from a messenger into C++ and back, with every argument register intact.
#include "asm/aarch64/probe.inc"

#define SAVED_X0 16
#define SAVED_X8 80
#define SAVED_Q0 96
#define FRAME_SIZE 224

  .text

.macro EACH_ARGUMENT pair, single
  \pair x0, x1, [x29, #SAVED_X0]
  \pair x2, x3, [x29, #SAVED_X0 + 16]
  \pair x4, x5, [x29, #SAVED_X0 + 32]
  \pair x6, x7, [x29, #SAVED_X0 + 48]
  \single x8, [x29, #SAVED_X8]
  \pair q0, q1, [x29, #SAVED_Q0]
  \pair q2, q3, [x29, #SAVED_Q0 + 32]
  \pair q4, q5, [x29, #SAVED_Q0 + 64]
  \pair q6, q7, [x29, #SAVED_Q0 + 96]
.endm

.arch_extension sve
#define SVE_VECTORS 24
// A predicate is an eighth of a vector.
#define SVE_FRAME_VECTORS (SVE_VECTORS + 2)

// A call that passes SVE values also expects z8 to z23 and p4 to p15 to survive.
.macro EACH_SVE_REGISTER move
  .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23
  \move z\n, [sp, #\n, mul vl]
  .endr
  .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
  \move p\n, [sp, #SVE_VECTORS * 8 + \n, mul vl]
  .endr
.endm

// Calls x14(&receiver, selector, false, x15), and jumps to the result. A veneer may use x16 and x17.
FUNCTION _herald_callWithArgumentsSaved
  hint #25 // paciasp
  .cfi_negate_ra_state
  stp x29, x30, [sp, #-FRAME_SIZE]!
  .cfi_def_cfa_offset FRAME_SIZE
  .cfi_offset x29, -FRAME_SIZE
  .cfi_offset x30, 8 - FRAME_SIZE
  mov x29, sp
  .cfi_def_cfa_register x29
  EACH_ARGUMENT stp, str
  adrp x9, _herald_hasSve
  ldrb w9, [x9, :lo12:_herald_hasSve]
  cbz w9, 1f
  addvl sp, sp, #-SVE_FRAME_VECTORS
  EACH_SVE_REGISTER str
1:
  add x0, x29, #SAVED_X0
  mov w2, #0
  mov x3, x15
  blr x14
  mov x17, x0

  EACH_ARGUMENT ldp, ldr
  // Last, because loading a q register clears the rest of its z register.
  cmp sp, x29
  b.eq 2f
  EACH_SVE_REGISTER ldr
  mov sp, x29
2:
  ldp x29, x30, [sp], #FRAME_SIZE
  .cfi_def_cfa sp, 0
  .cfi_restore x29
  .cfi_restore x30
  hint #29 // autiasp
  .cfi_negate_ra_state
  br x17
END _herald_callWithArgumentsSaved
  .hidden _herald_callWithArgumentsSaved, _herald_hasSve

.macro CALL_SLOWLY function
  adrp x14, \function
  add x14, x14, :lo12:\function
  b _herald_callWithArgumentsSaved
.endm

FUNCTION _herald_missPlain
  mov x15, #0
// The class to search from is in x15, which a linker's veneer leaves alone.
_herald_missFrom:
  LANDING_PAD
  CALL_SLOWLY _herald_lookUpForMessenger
END _herald_missPlain
ALIAS _herald_miss, _herald_missPlain

  .irp name, missPlain, missFrom
  .globl _herald_\name
  .hidden _herald_\name
  .endr

FUNCTION _objc_msgForward
  CALL_SLOWLY _herald_forwardForMessenger
END _objc_msgForward
ALIAS _objc_msgForward_stret, _objc_msgForward

  .hidden _herald_lookUpForMessenger, _herald_forwardForMessenger
