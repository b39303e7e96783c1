// The way from a messenger into C++ and back, with every argument register intact.
#include "asm/x86_64/probe.inc"

#define VECTOR_SLOT 64
#define SAVED_RDI -8
#define SAVED_RSI -16

  .text

.macro EACH_VECTOR action, move, kind
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  \action \move, %\kind\()mm\n, \n * VECTOR_SLOT(%rsp)
  .endr
.endm
.macro STORE move, register, slot:vararg
  \move \register, \slot
.endm
.macro LOAD move, register, slot:vararg
  \move \slot, \register
.endm

// Reloading wide registers slows the SSE code that follows, so it is done only if some argument
// needs it: if the saved vectors have a bit set in these 16-byte lanes.
.macro RELOAD_IF_WIDE kind, lanes:vararg
  vzeroupper
  pxor %xmm0, %xmm0
  .irp lane, \lanes
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  por \n * VECTOR_SLOT + \lane * 16(%rsp), %xmm0
  .endr
  .endr
  ptest %xmm0, %xmm0
  jz .LreloadNarrow
  EACH_VECTOR LOAD, vmovaps, \kind
  jmp .LreloadIntegers
.endm

// Calls r11(&receiver, selector, isStret, r10), and jumps to the result. Bit 0 of r10 is isStret.
FUNCTION _herald_callWithArgumentsSaved
  push %rbp
  .cfi_def_cfa_offset 16
  .cfi_offset %rbp, -16
  mov %rsp, %rbp
  .cfi_def_cfa_register %rbp
  .irp register, rdi, rsi, rdx, rcx, r8, r9, rax
  push %\register
  .endr
  // Kept in the frame, so that saving and reloading agree even while the runtime is starting.
  mov _herald_vectorSize(%rip), %eax
  push %rax
  sub $(8 * VECTOR_SLOT), %rsp
  and $-VECTOR_SLOT, %rsp

  cmp $32, %eax
  jb 1f
  je 2f
  EACH_VECTOR STORE, vmovaps, z
  vzeroupper
  jmp 3f
2:
  EACH_VECTOR STORE, vmovaps, y
  vzeroupper
  jmp 3f
1:
  EACH_VECTOR STORE, movaps, x
3:
  lea SAVED_RDI(%rbp), %rdi
  btr $0, %r10
  jnc 4f
  lea SAVED_RSI(%rbp), %rdi
  mov %rdx, %rsi
4:
  setc %dl
  movzbl %dl, %edx
  mov %r10, %rcx
  call *%r11
  mov %rax, %r11

  cmpl $32, -64(%rbp)
  jb .LreloadNarrow
  je 5f
  RELOAD_IF_WIDE z, 1, 2, 3
5:
  RELOAD_IF_WIDE y, 1
.LreloadNarrow:
  EACH_VECTOR LOAD, movaps, x
.LreloadIntegers:
  lea -56(%rbp), %rsp
  .irp register, rax, r9, r8, rcx, rdx, rsi, rdi
  pop %\register
  .endr
  pop %rbp
  .cfi_def_cfa %rsp, 8
  .cfi_restore %rbp
  jmp *%r11
END _herald_callWithArgumentsSaved
  .hidden _herald_callWithArgumentsSaved

.macro CALL_SLOWLY function
  lea \function(%rip), %r11
  jmp _herald_callWithArgumentsSaved
.endm

FUNCTION _herald_missPlain
  xor %r10d, %r10d
// The class to search from is in r10.
_herald_missFrom:
  CALL_SLOWLY _herald_lookUpForMessenger
_herald_missStret:
  xor %r10d, %r10d
_herald_missStretFrom:
  or $1, %r10
  CALL_SLOWLY _herald_lookUpForMessenger
END _herald_missPlain
ALIAS _herald_miss, _herald_missPlain

  .irp name, missPlain, missFrom, missStret, missStretFrom
  .globl _herald_\name
  .hidden _herald_\name
  .endr

FUNCTION _objc_msgForward
  xor %r10d, %r10d
  CALL_SLOWLY _herald_forwardForMessenger
END _objc_msgForward

FUNCTION _objc_msgForward_stret
  mov $1, %r10d
  CALL_SLOWLY _herald_forwardForMessenger
END _objc_msgForward_stret

  .hidden _herald_lookUpForMessenger, _herald_forwardForMessenger, _herald_vectorSize
