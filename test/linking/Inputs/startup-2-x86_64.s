// The startup object of record version 2, as programs linked with Herald 0.1.0 hold it. Never edit it.
  .text
  .section  .note.gnu.property,"a",@note
  .p2align  3, 0x0
  .long 4
  .long 16
  .long 5
  .ascii  "GNU"
  .byte 0
  .long 3221225474
  .long 4
  .long 3
  .long 0
  .text
  .section  ".note.GNU-stack","",@progbits
  .text
  .section  .data._herald_gate,"awG",@progbits,herald._herald_gate,comdat
  .weak _herald_gate
  .hidden _herald_gate
  .p2align  3, 0x0
  .type _herald_gate,@object
  .size _herald_gate, 8
_herald_gate:
  .quad -1
  .section  .text.objc_msgSend,"axG",@progbits,herald.objc_msgSend,comdat
  .weak objc_msgSend
  .hidden objc_msgSend
  .p2align  6, 0x90
  .type objc_msgSend,@function
objc_msgSend:
  .cfi_startproc
  endbr64
  testq %rdi, %rdi
  je  .Ltmp0
  testq %rdi, _herald_gate(%rip)
  jne .Ltmp1
  movabsq $281474976710648, %r10          # imm = 0xFFFFFFFFFFF8
  andq  (%rdi), %r10
.Ltmp2:
  imull $2652596493, %esi, %r11d        # imm = 0x9E1B690D
  andl  22(%r10), %r11d
  shrl  $12, %r11d
  addq  16(%r10), %r11
  cmpq  (%r11), %rsi
  jne .Ltmp3
.Ltmp4:
  jmpq  *8(%r11)
.Ltmp0:
  cmpq  $7, _herald_gate(%rip)
  jne .Ltmp5
  vzeroupper
  movq  %rdi, %rax
  xorl  %edx, %edx
  xorps %xmm0, %xmm0
  xorps %xmm1, %xmm1
  retq
.Ltmp3:
  addq  $16, %r11
  cmpq  (%r11), %rsi
  je  .Ltmp4
.Ltmp5:
  jmpq  *_herald_objc_msgSend@GOTPCREL(%rip)
.Ltmp1:
  cmpq  $-1, _herald_gate(%rip)
  je  .Ltmp5
  movq  objc_debug_taggedpointer_classes@GOTPCREL(%rip), %r10
  movl  %edi, %r11d
  andl  $15, %r11d
  movq  (%r10,%r11,8), %r10
  cmpq  _herald_extendedTagClass@GOTPCREL(%rip), %r10
  jne .Lslot13
  movq  objc_debug_taggedpointer_ext_classes@GOTPCREL(%rip), %r10
  movl  %edi, %r11d
  shrl  $4, %r11d
  andl  $255, %r11d
  movq  (%r10,%r11,8), %r10
.Lslot13:
  testq %r10, %r10
  jne .Ltmp2
  jmp .Ltmp5
  .cfi_endproc
.Ltmp6:
  .size objc_msgSend, .Ltmp6-objc_msgSend
  .section  .text.objc_msgSend_stret,"axG",@progbits,herald.objc_msgSend_stret,comdat
  .weak objc_msgSend_stret
  .hidden objc_msgSend_stret
  .p2align  6, 0x90
  .type objc_msgSend_stret,@function
objc_msgSend_stret:
  .cfi_startproc
  endbr64
  testq %rdx, %rdx
  je  .Ltmp7
  testq %rsi, %rsi
  je  .Ltmp7
  testq %rsi, _herald_gate(%rip)
  jne .Ltmp8
  movabsq $281474976710648, %r10          # imm = 0xFFFFFFFFFFF8
  andq  (%rsi), %r10
.Ltmp9:
  imull $2652596493, %edx, %r11d        # imm = 0x9E1B690D
  andl  22(%r10), %r11d
  shrl  $12, %r11d
  addq  16(%r10), %r11
  cmpq  (%r11), %rdx
  jne .Ltmp10
.Ltmp11:
  jmpq  *8(%r11)
.Ltmp10:
  addq  $16, %r11
  cmpq  (%r11), %rdx
  je  .Ltmp11
.Ltmp7:
  jmpq  *_herald_objc_msgSend_stret@GOTPCREL(%rip)
.Ltmp8:
  cmpq  $-1, _herald_gate(%rip)
  je  .Ltmp7
  movq  objc_debug_taggedpointer_classes@GOTPCREL(%rip), %r10
  movl  %esi, %r11d
  andl  $15, %r11d
  movq  (%r10,%r11,8), %r10
  cmpq  _herald_extendedTagClass@GOTPCREL(%rip), %r10
  jne .Lslot25
  movq  objc_debug_taggedpointer_ext_classes@GOTPCREL(%rip), %r10
  movl  %esi, %r11d
  shrl  $4, %r11d
  andl  $255, %r11d
  movq  (%r10,%r11,8), %r10
.Lslot25:
  testq %r10, %r10
  jne .Ltmp9
  jmp .Ltmp7
  .cfi_endproc
.Ltmp12:
  .size objc_msgSend_stret, .Ltmp12-objc_msgSend_stret
  .section  .text.objc_msgSendSuper2,"axG",@progbits,herald.objc_msgSendSuper2,comdat
  .weak objc_msgSendSuper2
  .hidden objc_msgSendSuper2
  .p2align  6, 0x90
  .type objc_msgSendSuper2,@function
objc_msgSendSuper2:
  .cfi_startproc
  endbr64
  testq %rdi, _herald_gate(%rip)
  jne .Ltmp13
  movq  8(%rdi), %r10
  movq  8(%r10), %r10
  imull $2652596493, %esi, %r11d        # imm = 0x9E1B690D
  andl  22(%r10), %r11d
  shrl  $12, %r11d
  addq  16(%r10), %r11
  cmpq  (%r11), %rsi
  jne .Ltmp14
.Ltmp15:
  movq  (%rdi), %rdi
  jmpq  *8(%r11)
.Ltmp14:
  addq  $16, %r11
  cmpq  (%r11), %rsi
  je  .Ltmp15
.Ltmp13:
  jmpq  *_herald_objc_msgSendSuper2@GOTPCREL(%rip)
  .cfi_endproc
.Ltmp16:
  .size objc_msgSendSuper2, .Ltmp16-objc_msgSendSuper2
  .section  .text.objc_msg_lookup,"axG",@progbits,herald.objc_msg_lookup,comdat
  .weak objc_msg_lookup
  .hidden objc_msg_lookup
  .p2align  6, 0x90
  .type objc_msg_lookup,@function
objc_msg_lookup:
  .cfi_startproc
  endbr64
  testq %rdi, %rdi
  je  .Ltmp17
  testq %rdi, _herald_gate(%rip)
  jne .Ltmp18
  movabsq $281474976710648, %r10          # imm = 0xFFFFFFFFFFF8
  andq  (%rdi), %r10
.Ltmp19:
  imull $2652596493, %esi, %r11d        # imm = 0x9E1B690D
  andl  22(%r10), %r11d
  shrl  $12, %r11d
  addq  16(%r10), %r11
  cmpq  (%r11), %rsi
  jne .Ltmp20
.Ltmp21:
  movq  8(%r11), %rax
  retq
.Ltmp17:
  cmpq  $7, _herald_gate(%rip)
  jne .Ltmp22
  leaq  .Ltmp23(%rip), %rax
  retq
.Ltmp23:
  endbr64
  vzeroupper
  movq  %rdi, %rax
  xorl  %edx, %edx
  xorps %xmm0, %xmm0
  xorps %xmm1, %xmm1
  retq
.Ltmp20:
  addq  $16, %r11
  cmpq  (%r11), %rsi
  je  .Ltmp21
.Ltmp22:
  jmpq  *_herald_objc_msg_lookup@GOTPCREL(%rip)
.Ltmp18:
  cmpq  $-1, _herald_gate(%rip)
  je  .Ltmp22
  movq  objc_debug_taggedpointer_classes@GOTPCREL(%rip), %r10
  movl  %edi, %r11d
  andl  $15, %r11d
  movq  (%r10,%r11,8), %r10
  cmpq  _herald_extendedTagClass@GOTPCREL(%rip), %r10
  jne .Lslot48
  movq  objc_debug_taggedpointer_ext_classes@GOTPCREL(%rip), %r10
  movl  %edi, %r11d
  shrl  $4, %r11d
  andl  $255, %r11d
  movq  (%r10,%r11,8), %r10
.Lslot48:
  testq %r10, %r10
  jne .Ltmp19
  jmp .Ltmp22
  .cfi_endproc
.Ltmp24:
  .size objc_msg_lookup, .Ltmp24-objc_msg_lookup
  .section  .text.objc_msg_lookup_super,"axG",@progbits,herald.objc_msg_lookup_super,comdat
  .weak objc_msg_lookup_super
  .hidden objc_msg_lookup_super
  .p2align  6, 0x90
  .type objc_msg_lookup_super,@function
objc_msg_lookup_super:
  .cfi_startproc
  endbr64
  cmpq  $0, (%rdi)
  je  .Ltmp25
  testq %rdi, _herald_gate(%rip)
  jne .Ltmp25
  movq  8(%rdi), %r10
  imull $2652596493, %esi, %r11d        # imm = 0x9E1B690D
  andl  22(%r10), %r11d
  shrl  $12, %r11d
  addq  16(%r10), %r11
  cmpq  (%r11), %rsi
  jne .Ltmp26
.Ltmp27:
  movq  8(%r11), %rax
  retq
.Ltmp26:
  addq  $16, %r11
  cmpq  (%r11), %rsi
  je  .Ltmp27
.Ltmp25:
  jmpq  *_herald_objc_msg_lookup_super@GOTPCREL(%rip)
  .cfi_endproc
.Ltmp28:
  .size objc_msg_lookup_super, .Ltmp28-objc_msg_lookup_super
  .text
  .section  .rodata.herald_kept,"aR",@progbits
  .p2align  2, 0x0
.Lherald_kept:
  .section  objc_selrefs,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_selrefs:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp00:
  .long .Lherald_objc_selrefs-.Ltmp00
  .section  objc_msgrefs,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_msgrefs:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp110:
  .long .Lherald_objc_msgrefs-.Ltmp110
  .section  objc_classlist,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_classlist:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp29:
  .long .Lherald_objc_classlist-.Ltmp29
  .section  objc_nlclslist,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_nlclslist:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp30:
  .long .Lherald_objc_nlclslist-.Ltmp30
  .section  objc_catlist,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_catlist:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp40:
  .long .Lherald_objc_catlist-.Ltmp40
  .section  objc_catlist2,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_catlist2:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp50:
  .long .Lherald_objc_catlist2-.Ltmp50
  .section  objc_nlcatlist,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_nlcatlist:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp60:
  .long .Lherald_objc_nlcatlist-.Ltmp60
  .section  objc_protolist,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_protolist:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp70:
  .long .Lherald_objc_protolist-.Ltmp70
  .section  objc_protorefs,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_protorefs:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp80:
  .long .Lherald_objc_protorefs-.Ltmp80
  .section  objc_classrefs,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_classrefs:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp90:
  .long .Lherald_objc_classrefs-.Ltmp90
  .section  objc_superrefs,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_superrefs:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp100:
  .long .Lherald_objc_superrefs-.Ltmp100
  .section  objc_family,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_family:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp111:
  .long .Lherald_objc_family-.Ltmp111
  .text
  .section  .data._herald_startupRecord,"awG",@progbits,_herald_startupRecord,comdat
  .p2align  3, 0x0
  .weak _herald_startupRecord
  .hidden _herald_startupRecord
_herald_startupRecord:
.Lherald_record:
  .quad 2
  .quad 0
  .quad _herald_gate
  .hidden __start_objc_selrefs
  .hidden __stop_objc_selrefs
  .quad __start_objc_selrefs
  .quad __stop_objc_selrefs
  .hidden __start_objc_msgrefs
  .hidden __stop_objc_msgrefs
  .quad __start_objc_msgrefs
  .quad __stop_objc_msgrefs
  .hidden __start_objc_classlist
  .hidden __stop_objc_classlist
  .quad __start_objc_classlist
  .quad __stop_objc_classlist
  .hidden __start_objc_nlclslist
  .hidden __stop_objc_nlclslist
  .quad __start_objc_nlclslist
  .quad __stop_objc_nlclslist
  .hidden __start_objc_catlist
  .hidden __stop_objc_catlist
  .quad __start_objc_catlist
  .quad __stop_objc_catlist
  .hidden __start_objc_catlist2
  .hidden __stop_objc_catlist2
  .quad __start_objc_catlist2
  .quad __stop_objc_catlist2
  .hidden __start_objc_nlcatlist
  .hidden __stop_objc_nlcatlist
  .quad __start_objc_nlcatlist
  .quad __stop_objc_nlcatlist
  .hidden __start_objc_protolist
  .hidden __stop_objc_protolist
  .quad __start_objc_protolist
  .quad __stop_objc_protolist
  .hidden __start_objc_protorefs
  .hidden __stop_objc_protorefs
  .quad __start_objc_protorefs
  .quad __stop_objc_protorefs
  .hidden __start_objc_classrefs
  .hidden __stop_objc_classrefs
  .quad __start_objc_classrefs
  .quad __stop_objc_classrefs
  .hidden __start_objc_superrefs
  .hidden __stop_objc_superrefs
  .quad __start_objc_superrefs
  .quad __stop_objc_superrefs
  .hidden __start_objc_family
  .hidden __stop_objc_family
  .quad __start_objc_family
  .quad __stop_objc_family
  .text
  .section  .text._herald_startupRecord,"axG",@progbits,_herald_startupRecord,comdat
  .p2align  2, 0x90
.Lherald_constructor:
  endbr64
  .byte 72
  .byte 141
  .byte 61
.Ltmp120:
  .long (.Lherald_record-.Ltmp120)-4
  jmp _herald_registerImage@PLT
  .text
  .section  .init_array.00000,"awG",@init_array,_herald_startupRecord,comdat
  .p2align  3, 0x0
  .quad .Lherald_constructor
  .text
  .section  .note.herald,"aGR",@note,_herald_startupRecord,comdat
  .p2align  2, 0x0
  .long 7
  .long 4
  .long 1
  .ascii  "Herald"
  .byte 0
  .p2align  2, 0x0
.Ltmp130:
  .long .Lherald_record-.Ltmp130
  .text
