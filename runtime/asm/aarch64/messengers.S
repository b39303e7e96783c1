// The messengers. cache/method_cache.h has the rules that let them read without a lock.
//
// The address of a result in memory has a register of its own here, x8, so the _stret and _fpret
// forms are only other names.
#include "asm/aarch64/probe.inc"

  .text
  .p2align 2
.Lmultiplier:
  .word HASH_MULTIPLIER

// Goes on from a first probe that failed: to \hit as that would have, to \probe with another class
// in x16, or to \miss.
.macro REST_OF_PROBE probe, hit, miss
  // A table can be full on this CPU. The search ends at its second wrap.
  mov w14, #2
1:
  cbz x12, 3f
  eor x17, x12, x1
  tst x17, #~BUCKET_STATE_MASK
  b.eq \miss
  add x13, x13, #(1 << BUCKET_SIZE_LOG2) - BUCKET_IMP
  cmp x12, #BUCKET_END_KEY
  b.ne 2f
  mov x13, x10
  subs w14, w14, #1
  b.eq 3f
2:
  ldr x12, [x13], #BUCKET_IMP
  cmp x12, x1
  b.ne 1b
  b \hit
3:
  // No bucket has the selector. A constant cache names a class to try next, but knows nothing of
  // selector records. A stale mask does not lead to the end key.
  tbz x1, #0, \miss
  add w11, w11, #1
  add x10, x10, x11, lsl #BUCKET_SIZE_LOG2
  ldr x12, [x10]
  cmp x12, #BUCKET_END_KEY
  b.ne \miss
  ldr x16, [x10, #END_FALLBACK]
  cbnz x16, \probe
  b \miss
.endm

FUNCTION objc_msgSend, 6
  cbz x0, _herald_returnZero
  tst x0, #TAG_MASK
  b.ne .Ltagged
  CLASS_OF x0
.Lprobe:
  ldr w9, .Lmultiplier
  FIRST_PROBE .Lsearch
.Lhit:
  LOAD_IMP
  br x17
.Lsearch:
  REST_OF_PROBE .Lprobe, .Lhit, .Lmiss
.Ltagged:
  CLASS_OF_TAGGED .Lprobe
.Lmiss:
  b _herald_missPlain
END objc_msgSend

.macro SUPER_MESSENGER name, loadClass
FUNCTION \name, 6
  \loadClass x0
.L\name\()_probe:
  ldr w9, .Lmultiplier
  FIRST_PROBE .L\name\()_search
.L\name\()_hit:
  LOAD_METHOD .L\name\()_miss
  ldr x0, [x0, #SUPER_RECEIVER]
  br x17
.L\name\()_search:
  REST_OF_PROBE .L\name\()_probe, .L\name\()_hit, .L\name\()_miss
.L\name\()_miss:
  \loadClass x0
  ldr x0, [x0, #SUPER_RECEIVER]
  mov x15, x16
  b _herald_missFrom
END \name
ALIAS _herald_\name, \name
ALIAS \name\()_stret, \name
.endm

SUPER_MESSENGER objc_msgSendSuper, CLASS_IN_SUPER
SUPER_MESSENGER objc_msgSendSuper2, SUPERCLASS_IN_SUPER

// The size of a result in memory is unknown here, so the compiler zeroes it.
FUNCTION _herald_returnZero
  mov x0, #0
  mov x1, #0
  .irp n, 0, 1, 2, 3
  movi v\n\().2d, #0
  .endr
  ret
END _herald_returnZero
  .hidden _herald_returnZero

FUNCTION method_invoke
  // Acquire: a block trampoline must find its block.
  add x17, x1, #METHOD_IMP
  ldar x17, [x17]
  ldr x1, [x1, #METHOD_NAME]
  br x17
END method_invoke

// With message refs, the caller passes the address of a record that holds the selector.
.macro FIXUP name
FUNCTION \name\()_fixup
  ldr x1, [x1, #MESSAGE_REF_SELECTOR]
  b \name
END \name\()_fixup
.endm

FIXUP objc_msgSend
FIXUP objc_msgSendSuper2

  .irp name, _herald_objc_msgSend, objc_msgSend_stret, objc_msgSend_fpret, objc_msgSend_noarg, objc_msgSend_debug, objc_msgSend_stret_debug
ALIAS \name, objc_msgSend
  .endr
ALIAS objc_msgSendSuper2_debug, objc_msgSendSuper2
ALIAS objc_msgSendSuper2_stret_debug, objc_msgSendSuper2
ALIAS method_invoke_stret, method_invoke
