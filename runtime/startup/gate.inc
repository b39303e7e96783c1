// What the first probes of both CPUs share.
//
// Each symbol is hidden, so that a call stays inside its image, and weak in a COMDAT group, so that
// a repeated -lobjc or the static library's own messengers cause no clash.

.macro OWN_SYMBOL name, section, flags
  .section \section\().\name, "\flags", @progbits, herald.\name, comdat
  .weak \name
  .hidden \name
.endm

// A probe leaves to the library any receiver that has a bit in common with this word. It is all
// ones until the runtime accepts the image's version, so a later runtime can keep the gate shut.
OWN_SYMBOL _herald_gate, .data, awG
  .p2align 3
  .type _herald_gate, @object
  .size _herald_gate, 8
_herald_gate:
  .quad -1

.macro PROBE name
OWN_SYMBOL \name, .text, axG
  .p2align 6
  .type \name, @function
\name:
  .cfi_startproc
  LANDING_PAD
.endm
