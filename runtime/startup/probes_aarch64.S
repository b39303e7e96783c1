// The first probe of each common messenger, linked into the caller's image: a jump into the library
// costs more than the lookup does. Anything but a hit goes to the library, with nothing changed.
#include "asm/aarch64/probe.inc"
#include "startup/gate.inc"

// The gate's low half is the multiplier that FIRST_PROBE wants in w9.
.macro PASS_GATE stopped
  adrp x9, _herald_gate
  ldr x9, [x9, :lo12:_herald_gate]
  tst x0, x9, asr #32
  b.ne \stopped
.endm

.macro PROBE_RECEIVER
  cbz x0, 1f
  PASS_GATE 3f
  CLASS_OF x0
4:
  FIRST_PROBE 1f
.endm

// Where PROBE_RECEIVER goes if the gate stops the receiver.
.macro IF_TAGGED
3:
  tbnz x9, #63, 1f
  CLASS_OF_TAGGED 4b
.endm

.macro PROBE_SUPER loadClass
  PASS_GATE 1f
  \loadClass x0
  FIRST_PROBE 1f
  LOAD_METHOD 1f
.endm

.macro OTHERWISE_LIBRARY name
1:
  adrp x17, :got:_herald_\name
  ldr x17, [x17, :got_lo12:_herald_\name]
  br x17
END \name
.endm

PROBE objc_msgSend
  PROBE_RECEIVER
  LOAD_IMP
  br x17
  IF_TAGGED
OTHERWISE_LIBRARY objc_msgSend
  .weak objc_msgSend_stret
  .hidden objc_msgSend_stret
  .set objc_msgSend_stret, objc_msgSend

PROBE objc_msgSendSuper2
  PROBE_SUPER SUPERCLASS_IN_SUPER
  ldr x0, [x0, #SUPER_RECEIVER]
  br x17
OTHERWISE_LIBRARY objc_msgSendSuper2

PROBE objc_msg_lookup
  PROBE_RECEIVER
  LOAD_METHOD 1f
  mov x0, x17
  ret
  IF_TAGGED
OTHERWISE_LIBRARY objc_msg_lookup

PROBE objc_msg_lookup_super
  ldr x10, [x0, #SUPER_RECEIVER]
  cbz x10, 1f
  PROBE_SUPER CLASS_IN_SUPER
  mov x0, x17
  ret
OTHERWISE_LIBRARY objc_msg_lookup_super
