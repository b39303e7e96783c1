// Macros for every assembly file.
#include "support/abi.h"

// A function that indirect branches may reach. Define LANDING_PAD first.
.macro FUNCTION name, alignment=4
  .p2align \alignment
  .globl \name
  .type \name, @function
\name:
  .cfi_startproc
  LANDING_PAD
.endm

.macro END name
  .cfi_endproc
  .size \name, . - \name
.endm

// Weak, so that profilers name the code by its target.
.macro ALIAS name, target
  .weak \name
  .type \name, @function
  .set \name, \target
.endm

// The linker marks an image as safe for CET or BTI only if every object says so.
.macro PROPERTY_NOTE type, features
  .pushsection .note.gnu.property, "a", @note
  .p2align 3
  .long 4, 16, 5 // name size, descriptor size, NT_GNU_PROPERTY_TYPE_0
  .asciz "GNU"
  .long \type, 4, \features, 0
  .popsection
  .pushsection .note.GNU-stack, "", @progbits
  .popsection
.endm
