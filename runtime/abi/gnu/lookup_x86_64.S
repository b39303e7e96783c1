// objc_msg_lookup and its relative, by which GNU code finds a method that it then calls itself. They
// take no argument of the message, so C++ can take over from them with no register saved.
#include "asm/x86_64/probe.inc"

  .text

.macro RETURN_METHOD slowly
  FIRST_PROBE %rsi, %esi, .Lsecond\@
.Lhit\@:
  mov BUCKET_IMP(%r11), %rax
  ret
.Lsecond\@:
  SECOND_PROBE %rsi, .Lhit\@
  jmp \slowly
  .hidden \slowly
.endm

FUNCTION objc_msg_lookup, 6
  test %rdi, %rdi
  jz 1f
  test $TAG_MASK, %dil
  jnz 2f
  CLASS_OF %rdi
3:
  RETURN_METHOD _herald_lookUpForCaller
1:
  lea _herald_returnZero(%rip), %rax
  ret
2:
  CLASS_OF_TAGGED %edi, 3b
  jmp _herald_lookUpForCaller
END objc_msg_lookup
ALIAS _herald_objc_msg_lookup, objc_msg_lookup
  .hidden _herald_returnZero

FUNCTION objc_msg_lookup_super, 6
  cmpq $0, SUPER_RECEIVER(%rdi)
  je _herald_lookUpSuperForCaller
  CLASS_IN_SUPER %rdi
  RETURN_METHOD _herald_lookUpSuperForCaller
END objc_msg_lookup_super
ALIAS _herald_objc_msg_lookup_super, objc_msg_lookup_super
