// The first probe of each common messenger, linked into the caller's image: a jump into the library
// costs more than the lookup does. Anything but a hit goes to the library, with nothing changed.
#include "asm/x86_64/probe.inc"
#include "startup/gate.inc"

.macro PROBE_RECEIVER self, sel, sel32, ifNil=1f
  test \self, \self
  jz \ifNil
  test \self, _herald_gate(%rip)
  jnz 1f
  CLASS_OF \self
  FIRST_PROBE \sel, \sel32, 1f
.endm

.macro PROBE_SUPER loadClass
  test %rdi, _herald_gate(%rip)
  jnz 1f
  \loadClass %rdi
  FIRST_PROBE %rsi, %esi, 1f
.endm

.macro OTHERWISE_LIBRARY name
1:
  jmp *_herald_\name@GOTPCREL(%rip)
END \name
.endm

PROBE objc_msgSend
  PROBE_RECEIVER %rdi, %rsi, %esi, 2f
  jmp *BUCKET_IMP(%r11)
2:
  cmpq $GATE_OPEN, _herald_gate(%rip)
  jne 1f
  vzeroupper
  RETURN_ZERO
OTHERWISE_LIBRARY objc_msgSend

PROBE objc_msgSend_stret
  PROBE_RECEIVER %rsi, %rdx, %edx
  LOAD_METHOD 1f
  jmp *%r11
OTHERWISE_LIBRARY objc_msgSend_stret

PROBE objc_msgSendSuper2
  PROBE_SUPER SUPERCLASS_IN_SUPER
  LOAD_METHOD 1f
  mov SUPER_RECEIVER(%rdi), %rdi
  jmp *%r11
OTHERWISE_LIBRARY objc_msgSendSuper2

PROBE objc_msg_lookup
  PROBE_RECEIVER %rdi, %rsi, %esi
  LOAD_METHOD 1f, %rax
  ret
OTHERWISE_LIBRARY objc_msg_lookup

PROBE objc_msg_lookup_super
  cmpq $0, SUPER_RECEIVER(%rdi)
  je 1f
  PROBE_SUPER CLASS_IN_SUPER
  LOAD_METHOD 1f, %rax
  ret
OTHERWISE_LIBRARY objc_msg_lookup_super
