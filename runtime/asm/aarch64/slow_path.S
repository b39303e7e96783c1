// The way from a messenger into C++ and back, with every argument register intact.
#include "asm/aarch64/probe.inc"

#define SAVED_X0 16
#define SAVED_X8 80
#define SAVED_Q0 96
#define FRAME_SIZE 224

  .text

.macro EACH_ARGUMENT pair, single
  \pair x0, x1, [sp, #SAVED_X0]
  \pair x2, x3, [sp, #SAVED_X0 + 16]
  \pair x4, x5, [sp, #SAVED_X0 + 32]
  \pair x6, x7, [sp, #SAVED_X0 + 48]
  \single x8, [sp, #SAVED_X8]
  \pair q0, q1, [sp, #SAVED_Q0]
  \pair q2, q3, [sp, #SAVED_Q0 + 32]
  \pair q4, q5, [sp, #SAVED_Q0 + 64]
  \pair q6, q7, [sp, #SAVED_Q0 + 96]
.endm

// Calls x17(&receiver, selector, false, x15), and jumps to the result.
FUNCTION _herald_callWithArgumentsSaved
  hint #25 // paciasp
  .cfi_negate_ra_state
  stp x29, x30, [sp, #-FRAME_SIZE]!
  .cfi_def_cfa_offset FRAME_SIZE
  .cfi_offset x29, -FRAME_SIZE
  .cfi_offset x30, 8 - FRAME_SIZE
  mov x29, sp
  EACH_ARGUMENT stp, str

  add x0, sp, #SAVED_X0
  mov w2, #0
  mov x3, x15
  blr x17
  mov x17, x0

  EACH_ARGUMENT ldp, ldr
  ldp x29, x30, [sp], #FRAME_SIZE
  .cfi_def_cfa_offset 0
  .cfi_restore x29
  .cfi_restore x30
  hint #29 // autiasp
  .cfi_negate_ra_state
  br x17
END _herald_callWithArgumentsSaved
  .hidden _herald_callWithArgumentsSaved

.macro CALL_SLOWLY function
  adrp x17, \function
  add x17, x17, :lo12:\function
  b _herald_callWithArgumentsSaved
.endm

// One function with three entries, so that a bucket can say which kind of miss it stands for.
FUNCTION _herald_voided
_herald_unanswered:
  LANDING_PAD
_herald_observed:
  LANDING_PAD
  mov x15, #0
// The class to search from is in x15, which a linker's veneer leaves alone.
_herald_missFrom:
  LANDING_PAD
  CALL_SLOWLY _herald_lookUpForMessenger
END _herald_voided
ALIAS _herald_miss, _herald_voided

  .irp name, voided, unanswered, observed, missFrom
  .globl _herald_\name
  .hidden _herald_\name
  .endr

FUNCTION _objc_msgForward
  CALL_SLOWLY _herald_forwardForMessenger
END _objc_msgForward
ALIAS _objc_msgForward_stret, _objc_msgForward

  .hidden _herald_lookUpForMessenger, _herald_forwardForMessenger
