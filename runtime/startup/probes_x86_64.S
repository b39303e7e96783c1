// The first probe of each common messenger, linked into the caller's image: a jump into the library
// costs more than the lookup does. Anything but a hit in two buckets goes to the library, with
// nothing changed.
#include "asm/x86_64/probe.inc"
#include "startup/gate.inc"

// These two fall through on a hit, to the label 5.
.macro PROBE_RECEIVER self, sel, sel32, ifNil=1f
  test \self, \self
  jz \ifNil
  test \self, _herald_gate(%rip)
  jnz 3f
  CLASS_OF \self
4:
  FIRST_PROBE \sel, \sel32, 6f
5:
.endm

.macro PROBE_SUPER loadClass
  test %rdi, _herald_gate(%rip)
  jnz 1f
  \loadClass %rdi
  FIRST_PROBE %rsi, %esi, 6f
5:
.endm

// Falls through if the gate is open and the CPU has AVX.
.macro IF_NIL
2:
  cmpq $GATE_OPEN, _herald_gate(%rip)
  jne 1f
.endm

.macro SECOND_PROBE_OR_LIBRARY name, sel=%rsi
6:
  SECOND_PROBE \sel, 5b
1:
  jmp *_herald_\name@GOTPCREL(%rip)
.endm

// Where PROBE_RECEIVER goes if the gate stops the receiver. It comes last, so that the branches on
// the way to a hit are short, and that way fits one cache line.
.macro IF_TAGGED self32
3:
  cmpq $-1, _herald_gate(%rip)
  je 1b
  CLASS_OF_TAGGED \self32, 4b
  jmp 1b
.endm

PROBE objc_msgSend
  PROBE_RECEIVER %rdi, %rsi, %esi, 2f
  jmp *BUCKET_IMP(%r11)
  IF_NIL
  vzeroupper
  RETURN_ZERO
  SECOND_PROBE_OR_LIBRARY objc_msgSend
  IF_TAGGED %edi
END objc_msgSend

PROBE objc_msgSend_stret
  LEAVE_IF_NULL %rdx, 1f
  PROBE_RECEIVER %rsi, %rdx, %edx
  jmp *BUCKET_IMP(%r11)
  SECOND_PROBE_OR_LIBRARY objc_msgSend_stret, %rdx
  IF_TAGGED %esi
END objc_msgSend_stret

PROBE objc_msgSendSuper2
  PROBE_SUPER SUPERCLASS_IN_SUPER
  mov SUPER_RECEIVER(%rdi), %rdi
  jmp *BUCKET_IMP(%r11)
  SECOND_PROBE_OR_LIBRARY objc_msgSendSuper2
END objc_msgSendSuper2

PROBE objc_msg_lookup
  PROBE_RECEIVER %rdi, %rsi, %esi, 2f
  mov BUCKET_IMP(%r11), %rax
  ret
  IF_NIL
  lea 7f(%rip), %rax
  ret
7:
  LANDING_PAD
  vzeroupper
  RETURN_ZERO
  SECOND_PROBE_OR_LIBRARY objc_msg_lookup
  IF_TAGGED %edi
END objc_msg_lookup

PROBE objc_msg_lookup_super
  cmpq $0, SUPER_RECEIVER(%rdi)
  je 1f
  PROBE_SUPER CLASS_IN_SUPER
  mov BUCKET_IMP(%r11), %rax
  ret
  SECOND_PROBE_OR_LIBRARY objc_msg_lookup_super
END objc_msg_lookup_super
