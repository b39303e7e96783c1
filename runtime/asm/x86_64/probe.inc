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

// Goes to \found with the class of a tagged pointer in r10, or falls through.
.macro CLASS_OF_TAGGED object32, found
  mov objc_debug_taggedpointer_classes@GOTPCREL(%rip), %r10
  mov \object32, %r11d
  and $TAG_SLOT_MASK, %r11d
  mov (%r10,%r11,8), %r10
  cmp _herald_extendedTagClass@GOTPCREL(%rip), %r10
  jne .Lslot\@
  mov objc_debug_taggedpointer_ext_classes@GOTPCREL(%rip), %r10
  mov \object32, %r11d
  shr $TAG_EXTENDED_SHIFT, %r11d
  and $TAG_EXTENDED_MASK, %r11d
  mov (%r10,%r11,8), %r10
.Lslot\@:
  test %r10, %r10
  jnz \found
.endm

// Falls through with the bucket of the selector's method in r11. Loads are not reordered on this
// CPU, so the mask is read before the table.
.macro FIRST_PROBE sel, sel32, elsewhere
  imul $HASH_MULTIPLIER, \sel32, %r11d
  and CLASS_MASK_ABOVE_ZEROS(%r10), %r11d
  shr $HASH_SHIFT - BUCKET_SIZE_LOG2, %r11d
  add CLASS_BUCKETS(%r10), %r11
  cmp (%r11), \sel
  jne \elsewhere
.endm

// After FIRST_PROBE. Nearly every selector that collided is in the next bucket. There always is
// one, and the one after a table's last matches nothing.
.macro SECOND_PROBE sel, hit
  add $(1 << BUCKET_SIZE_LOG2), %r11
  cmp (%r11), \sel
  je \hit
.endm

// A null selector matches an empty bucket, whose IMP suits only a receiver in the first register.
.macro LEAVE_IF_NULL sel, elsewhere
  test \sel, \sel
  jz \elsewhere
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
