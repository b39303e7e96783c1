// The first probe of a method cache, for the library's messengers and the startup object's alike.
//
// x9 to x17 are free. The jump to a method goes through x17, which BTI treats as a call.
#include "asm/common.inc"

.macro LANDING_PAD
  hint #34 // bti c
.endm

// GNU_PROPERTY_AARCH64_FEATURE_1_AND: branch target identification, signed return addresses, and the
// guarded control stack, which asks only that every return matches a call.
PROPERTY_NOTE 0xc0000000, 7

// The next three leave the class to search in x16.
.macro CLASS_OF object
  ldr x16, [\object]
  and x16, x16, #ISA_CLASS_MASK
.endm

.macro CLASS_IN_SUPER record
  ldr x16, [\record, #SUPER_CLASS]
.endm

.macro SUPERCLASS_IN_SUPER record
  ldr x16, [\record, #SUPER_CLASS]
  ldr x16, [x16, #CLASS_SUPERCLASS]
.endm

.macro ADDRESS_TO_X10 symbol
  adrp x10, :got:\symbol
  ldr x10, [x10, :got_lo12:\symbol]
.endm

// Goes to \found with the class of the tagged pointer in x16, or falls through.
.macro CLASS_OF_TAGGED found
  ADDRESS_TO_X10 objc_debug_taggedpointer_classes
  and x11, x0, #TAG_SLOT_MASK
  ldr x16, [x10, x11, lsl #3]
  ADDRESS_TO_X10 _herald_extendedTagClass
  cmp x16, x10
  b.ne .Lslot\@
  ADDRESS_TO_X10 objc_debug_taggedpointer_ext_classes
  lsr x11, x0, #TAG_EXTENDED_SHIFT
  and x11, x11, #TAG_EXTENDED_MASK
  ldr x16, [x10, x11, lsl #3]
.Lslot\@:
  cbnz x16, \found
.endm

// Takes HASH_MULTIPLIER in w9. Falls through with the address of the bucket's IMP in x13, and in any
// case leaves the mask in w11, the table in x10 and the bucket's key in x12.
.macro FIRST_PROBE elsewhere
  add x11, x16, #CLASS_MASK
  // Acquire: the table that is loaded next is at least as new as this mask.
  ldar w11, [x11]
  // The buckets are reached through this address, which orders their loads after it.
  ldr x10, [x16, #CLASS_BUCKETS]
  mul w13, w1, w9
  and w13, w11, w13, lsr #HASH_SHIFT
  add x13, x10, x13, lsl #BUCKET_SIZE_LOG2
  ldr x12, [x13], #BUCKET_IMP
  cmp x12, x1
  b.ne \elsewhere
.endm

// Acquire: the method must see what +initialize wrote.
.macro LOAD_IMP
  ldar x17, [x13]
.endm

// Falls through with the bucket's method in x17. The miss entry suits only the plain messenger.
.macro LOAD_METHOD none
  LOAD_IMP
  ADDRESS_TO_X10 _herald_miss
  cmp x17, x10
  b.eq \none
.endm
