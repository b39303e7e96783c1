// The first probe of a method cache, for the library's messengers and the startup object's alike.
//
// Only r10 and r11 are free: every other volatile register may hold an argument, and al counts the
// vector registers of a variadic call.
#include "asm/common.inc"

.macro LANDING_PAD
  endbr64
.endm

// GNU_PROPERTY_X86_FEATURE_1_AND: indirect branch tracking and shadow stack.
PROPERTY_NOTE 0xc0000002, 3

// The next three leave the class to search in r10.
.macro CLASS_OF object
  movabs $ISA_CLASS_MASK, %r10
  and (\object), %r10
.endm

.macro CLASS_IN_SUPER record
  mov SUPER_CLASS(\record), %r10
.endm

.macro SUPERCLASS_IN_SUPER record
  mov SUPER_CLASS(\record), %r10
  mov CLASS_SUPERCLASS(%r10), %r10
.endm

.macro HASH_TO_R11 sel32
  imul $HASH_MULTIPLIER, \sel32, %r11d
  shr $HASH_SHIFT, %r11d
.endm

// Falls through with the selector's bucket in r11. Loads are not reordered on this CPU, so the mask
// is read before the table.
.macro FIRST_PROBE sel, sel32, elsewhere
  HASH_TO_R11 \sel32
  and CLASS_MASK(%r10), %r11d
  shl $BUCKET_SIZE_LOG2, %r11d
  add CLASS_BUCKETS(%r10), %r11
  cmp (%r11), \sel
  jne \elsewhere
.endm

// rdi is nil, or the address of a result in memory, which a function must return. The upper parts of
// wide vectors are the caller's to clear.
.macro RETURN_ZERO
  mov %rdi, %rax
  xor %edx, %edx
  xorps %xmm0, %xmm0
  xorps %xmm1, %xmm1
  ret
.endm

// Falls through with the bucket's method in the result. The miss entries suit only the plain messenger.
.macro LOAD_METHOD none, result=%r11
  mov BUCKET_IMP(%r11), \result
  mov \result, %r10
  sub _herald_miss@GOTPCREL(%rip), %r10
  cmp $MISS_ENTRIES_SIZE, %r10
  jb \none
.endm
