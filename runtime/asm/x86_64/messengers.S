// The messengers. cache/method_cache.h has the rules that let them read without a lock.
#include "asm/x86_64/probe.inc"

  .text

// After the first probe failed for the class in r10: goes to \hit with the bucket in r11, or to
// \miss. A leaf may keep registers below the stack pointer.
.macro FULL_PROBE sel, sel32, hit, miss
  mov %rax, -8(%rsp)
  mov %rcx, -16(%rsp)
1:
  mov CLASS_MASK(%r10), %eax
  mov CLASS_BUCKETS(%r10), %r10
  imul $HASH_MULTIPLIER, \sel32, %r11d
  shr $HASH_SHIFT, %r11d
  and %eax, %r11d
  shl $BUCKET_SIZE_LOG2, %r11d
  add %r10, %r11
2:
  mov (%r11), %rcx
  xor \sel, %rcx
  jz 5f
  test $~BUCKET_STATE_MASK, %rcx
  jz 4f
  xor \sel, %rcx
  cmp $BUCKET_END_KEY, %rcx
  jbe 3f
  add $(1 << BUCKET_SIZE_LOG2), %r11
  jmp 2b
3:
  // A table is never full on this CPU, so wrapping round cannot go on for ever.
  mov %r10, %r11
  je 2b
  // No bucket has the selector. A constant cache names a class to try next, but knows nothing of
  // selector records. A stale mask does not lead to the end key.
  test $1, \sel32
  jz 4f
  inc %eax
  shl $BUCKET_SIZE_LOG2, %eax
  cmpq $BUCKET_END_KEY, (%r10,%rax)
  jne 4f
  mov END_FALLBACK(%r10,%rax), %r10
  test %r10, %r10
  jnz 1b
4:
  mov -8(%rsp), %rax
  mov -16(%rsp), %rcx
  jmp \miss
5:
  mov -8(%rsp), %rax
  mov -16(%rsp), %rcx
  jmp \hit
.endm

// With stret, the result's address takes the first argument register. The way to a hit fits one
// cache line only while its branches are short.
.macro MESSENGER name, stret, self, self32, self8, sel, sel32, miss
FUNCTION \name, 6
  test \self, \self
  .if \stret
  jz .L\name\()_nil
  LEAVE_IF_NULL \sel, .L\name\()_miss
  .else
  jz _herald_returnZero
  .endif
  test $TAG_MASK, \self8
  jnz .L\name\()_tagged
  CLASS_OF \self
.L\name\()_probe:
  FIRST_PROBE \sel, \sel32, .L\name\()_search
.L\name\()_hit:
  jmp *BUCKET_IMP(%r11)
  .if \stret
.L\name\()_nil:
  // The size of the result is unknown here, so the compiler zeroes it.
  mov %rdi, %rax
  ret
  .endif
.L\name\()_tagged:
  CLASS_OF_TAGGED \self32, .L\name\()_probe
.L\name\()_miss:
  jmp \miss
.L\name\()_search:
  FULL_PROBE \sel, \sel32, .L\name\()_hit, \miss
END \name
ALIAS _herald_\name, \name
.endm

.macro SUPER_MESSENGER name, stret, loadClass, record, sel, sel32, slowLookup
FUNCTION \name, 6
  .if \stret
  LEAVE_IF_NULL \sel, .L\name\()_miss
  .endif
  \loadClass \record
  FIRST_PROBE \sel, \sel32, .L\name\()_search
.L\name\()_hit:
  mov SUPER_RECEIVER(\record), \record
  jmp *BUCKET_IMP(%r11)
.L\name\()_search:
  FULL_PROBE \sel, \sel32, .L\name\()_hit, .L\name\()_miss
.L\name\()_miss:
  \loadClass \record
  mov SUPER_RECEIVER(\record), \record
  jmp \slowLookup
END \name
ALIAS _herald_\name, \name
.endm

MESSENGER objc_msgSend, 0, %rdi, %edi, %dil, %rsi, %esi, _herald_missPlain
MESSENGER objc_msgSend_stret, 1, %rsi, %esi, %sil, %rdx, %edx, _herald_missStret
SUPER_MESSENGER objc_msgSendSuper, 0, CLASS_IN_SUPER, %rdi, %rsi, %esi, _herald_missFrom
SUPER_MESSENGER objc_msgSendSuper2, 0, SUPERCLASS_IN_SUPER, %rdi, %rsi, %esi, _herald_missFrom
SUPER_MESSENGER objc_msgSendSuper_stret, 1, CLASS_IN_SUPER, %rsi, %rdx, %edx, _herald_missStretFrom
SUPER_MESSENGER objc_msgSendSuper2_stret, 1, SUPERCLASS_IN_SUPER, %rsi, %rdx, %edx, _herald_missStretFrom

// These differ from objc_msgSend only for nil: the caller pops one result, or two, off the x87 stack.
.macro X87_MESSENGER name, results
FUNCTION \name
  test %rdi, %rdi
  jnz .Lobjc_msgSend
  .rept \results
  fldz
  .endr
  jmp _herald_returnZero
END \name
.endm

.set .Lobjc_msgSend, objc_msgSend
X87_MESSENGER objc_msgSend_fpret, 1
X87_MESSENGER objc_msgSend_fp2ret, 2

FUNCTION _herald_returnZero, 5
  cmpl $16, _herald_vectorSize(%rip)
  je 1f
  vzeroupper
1:
  RETURN_ZERO
END _herald_returnZero
  .hidden _herald_returnZero, _herald_vectorSize

.macro INVOKER name, method
FUNCTION \name
  mov METHOD_IMP(\method), %r11
  mov METHOD_NAME(\method), \method
  jmp *%r11
END \name
.endm

INVOKER method_invoke, %rsi
INVOKER method_invoke_stret, %rdx

// With message refs, the caller passes the address of a record that holds the selector.
.macro FIXUP name, ref
FUNCTION \name\()_fixup
  mov MESSAGE_REF_SELECTOR(\ref), \ref
  jmp \name@PLT
END \name\()_fixup
.endm

FIXUP objc_msgSend, %rsi
FIXUP objc_msgSend_fpret, %rsi
FIXUP objc_msgSend_stret, %rdx
FIXUP objc_msgSendSuper2, %rsi
FIXUP objc_msgSendSuper2_stret, %rdx

ALIAS objc_msgSend_noarg, objc_msgSend
ALIAS objc_msgSend_debug, objc_msgSend
ALIAS objc_msgSend_stret_debug, objc_msgSend_stret
ALIAS objc_msgSend_fpret_debug, objc_msgSend_fpret
ALIAS objc_msgSendSuper2_debug, objc_msgSendSuper2
ALIAS objc_msgSendSuper2_stret_debug, objc_msgSendSuper2_stret
