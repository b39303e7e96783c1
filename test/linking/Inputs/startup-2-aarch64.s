// The startup object of record version 2, as programs linked with Herald 0.1.0 hold it. Never edit it.
  .text
  .section  .note.gnu.property,"a",@note
  .p2align  3, 0x0
  .word 4
  .word 16
  .word 5
  .ascii  "GNU"
  .byte 0
  .word 3221225472
  .word 4
  .word 7
  .word 0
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
  .xword  -1
  .section  .text.objc_msgSend,"axG",@progbits,herald.objc_msgSend,comdat
  .weak objc_msgSend
  .hidden objc_msgSend
  .p2align  6
  .type objc_msgSend,@function
objc_msgSend:
  .cfi_startproc
  hint  #34
  cbz x0, .Ltmp0
  adrp  x9, _herald_gate
  ldr x9, [x9, :lo12:_herald_gate]
  tst x0, x9, asr #32
  b.ne  .Ltmp1
  ldr x16, [x0]
  and x16, x16, #0xfffffffffff8
.Ltmp2:
  add x11, x16, #24
  ldar  w11, [x11]
  ldr x10, [x16, #16]
  mul w13, w1, w9
  and w13, w11, w13, lsr #16
  add x13, x10, x13, lsl #4
  ldr x12, [x13], #8
  cmp x12, x1
  b.ne  .Ltmp0
  ldar  x17, [x13]
  br  x17
.Ltmp1:
  tbnz  x9, #63, .Ltmp0
  adrp  x10, :got:objc_debug_taggedpointer_classes
  ldr x10, [x10, :got_lo12:objc_debug_taggedpointer_classes]
  and x11, x0, #0xf
  ldr x16, [x10, x11, lsl #3]
  adrp  x10, :got:_herald_extendedTagClass
  ldr x10, [x10, :got_lo12:_herald_extendedTagClass]
  cmp x16, x10
  b.ne  .Lslot11
  adrp  x10, :got:objc_debug_taggedpointer_ext_classes
  ldr x10, [x10, :got_lo12:objc_debug_taggedpointer_ext_classes]
  lsr x11, x0, #4
  and x11, x11, #0xff
  ldr x16, [x10, x11, lsl #3]
.Lslot11:
  cbnz  x16, .Ltmp2
.Ltmp0:
  adrp  x17, :got:_herald_objc_msgSend
  ldr x17, [x17, :got_lo12:_herald_objc_msgSend]
  br  x17
  .cfi_endproc
.Ltmp3:
  .size objc_msgSend, .Ltmp3-objc_msgSend
  .weak objc_msgSend_stret
  .hidden objc_msgSend_stret
.set objc_msgSend_stret, objc_msgSend
  .section  .text.objc_msgSendSuper2,"axG",@progbits,herald.objc_msgSendSuper2,comdat
  .weak objc_msgSendSuper2
  .hidden objc_msgSendSuper2
  .p2align  6
  .type objc_msgSendSuper2,@function
objc_msgSendSuper2:
  .cfi_startproc
  hint  #34
  adrp  x9, _herald_gate
  ldr x9, [x9, :lo12:_herald_gate]
  tst x0, x9, asr #32
  b.ne  .Ltmp4
  ldr x16, [x0, #8]
  ldr x16, [x16, #8]
  add x11, x16, #24
  ldar  w11, [x11]
  ldr x10, [x16, #16]
  mul w13, w1, w9
  and w13, w11, w13, lsr #16
  add x13, x10, x13, lsl #4
  ldr x12, [x13], #8
  cmp x12, x1
  b.ne  .Ltmp4
  ldar  x17, [x13]
  adrp  x10, :got:_herald_miss
  ldr x10, [x10, :got_lo12:_herald_miss]
  cmp x17, x10
  b.eq  .Ltmp4
  ldr x0, [x0]
  br  x17
.Ltmp4:
  adrp  x17, :got:_herald_objc_msgSendSuper2
  ldr x17, [x17, :got_lo12:_herald_objc_msgSendSuper2]
  br  x17
  .cfi_endproc
.Ltmp5:
  .size objc_msgSendSuper2, .Ltmp5-objc_msgSendSuper2
  .section  .text.objc_msg_lookup,"axG",@progbits,herald.objc_msg_lookup,comdat
  .weak objc_msg_lookup
  .hidden objc_msg_lookup
  .p2align  6
  .type objc_msg_lookup,@function
objc_msg_lookup:
  .cfi_startproc
  hint  #34
  cbz x0, .Ltmp6
  adrp  x9, _herald_gate
  ldr x9, [x9, :lo12:_herald_gate]
  tst x0, x9, asr #32
  b.ne  .Ltmp7
  ldr x16, [x0]
  and x16, x16, #0xfffffffffff8
.Ltmp8:
  add x11, x16, #24
  ldar  w11, [x11]
  ldr x10, [x16, #16]
  mul w13, w1, w9
  and w13, w11, w13, lsr #16
  add x13, x10, x13, lsl #4
  ldr x12, [x13], #8
  cmp x12, x1
  b.ne  .Ltmp6
  ldar  x17, [x13]
  adrp  x10, :got:_herald_miss
  ldr x10, [x10, :got_lo12:_herald_miss]
  cmp x17, x10
  b.eq  .Ltmp6
  mov x0, x17
  ret
.Ltmp7:
  tbnz  x9, #63, .Ltmp6
  adrp  x10, :got:objc_debug_taggedpointer_classes
  ldr x10, [x10, :got_lo12:objc_debug_taggedpointer_classes]
  and x11, x0, #0xf
  ldr x16, [x10, x11, lsl #3]
  adrp  x10, :got:_herald_extendedTagClass
  ldr x10, [x10, :got_lo12:_herald_extendedTagClass]
  cmp x16, x10
  b.ne  .Lslot40
  adrp  x10, :got:objc_debug_taggedpointer_ext_classes
  ldr x10, [x10, :got_lo12:objc_debug_taggedpointer_ext_classes]
  lsr x11, x0, #4
  and x11, x11, #0xff
  ldr x16, [x10, x11, lsl #3]
.Lslot40:
  cbnz  x16, .Ltmp8
.Ltmp6:
  adrp  x17, :got:_herald_objc_msg_lookup
  ldr x17, [x17, :got_lo12:_herald_objc_msg_lookup]
  br  x17
  .cfi_endproc
.Ltmp9:
  .size objc_msg_lookup, .Ltmp9-objc_msg_lookup
  .section  .text.objc_msg_lookup_super,"axG",@progbits,herald.objc_msg_lookup_super,comdat
  .weak objc_msg_lookup_super
  .hidden objc_msg_lookup_super
  .p2align  6
  .type objc_msg_lookup_super,@function
objc_msg_lookup_super:
  .cfi_startproc
  hint  #34
  ldr x10, [x0]
  cbz x10, .Ltmp10
  adrp  x9, _herald_gate
  ldr x9, [x9, :lo12:_herald_gate]
  tst x0, x9, asr #32
  b.ne  .Ltmp10
  ldr x16, [x0, #8]
  add x11, x16, #24
  ldar  w11, [x11]
  ldr x10, [x16, #16]
  mul w13, w1, w9
  and w13, w11, w13, lsr #16
  add x13, x10, x13, lsl #4
  ldr x12, [x13], #8
  cmp x12, x1
  b.ne  .Ltmp10
  ldar  x17, [x13]
  adrp  x10, :got:_herald_miss
  ldr x10, [x10, :got_lo12:_herald_miss]
  cmp x17, x10
  b.eq  .Ltmp10
  mov x0, x17
  ret
.Ltmp10:
  adrp  x17, :got:_herald_objc_msg_lookup_super
  ldr x17, [x17, :got_lo12:_herald_objc_msg_lookup_super]
  br  x17
  .cfi_endproc
.Ltmp11:
  .size objc_msg_lookup_super, .Ltmp11-objc_msg_lookup_super
  .text
  .section  .rodata.herald_kept,"aR",@progbits
  .p2align  2, 0x0
.Lherald_kept:
  .section  objc_selrefs,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_selrefs:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp00:
  .word .Lherald_objc_selrefs-.Ltmp00
  .section  objc_msgrefs,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_msgrefs:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp12:
  .word .Lherald_objc_msgrefs-.Ltmp12
  .section  objc_classlist,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_classlist:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp20:
  .word .Lherald_objc_classlist-.Ltmp20
  .section  objc_nlclslist,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_nlclslist:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp30:
  .word .Lherald_objc_nlclslist-.Ltmp30
  .section  objc_catlist,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_catlist:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp40:
  .word .Lherald_objc_catlist-.Ltmp40
  .section  objc_catlist2,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_catlist2:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp50:
  .word .Lherald_objc_catlist2-.Ltmp50
  .section  objc_nlcatlist,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_nlcatlist:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp60:
  .word .Lherald_objc_nlcatlist-.Ltmp60
  .section  objc_protolist,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_protolist:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp70:
  .word .Lherald_objc_protolist-.Ltmp70
  .section  objc_protorefs,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_protorefs:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp80:
  .word .Lherald_objc_protorefs-.Ltmp80
  .section  objc_classrefs,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_classrefs:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp90:
  .word .Lherald_objc_classrefs-.Ltmp90
  .section  objc_superrefs,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_superrefs:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp100:
  .word .Lherald_objc_superrefs-.Ltmp100
  .section  objc_family,"aw",@progbits
  .p2align  3, 0x0
.Lherald_objc_family:
  .section  .rodata.herald_kept,"aR",@progbits
.Ltmp110:
  .word .Lherald_objc_family-.Ltmp110
  .text
  .section  .data._herald_startupRecord,"awG",@progbits,_herald_startupRecord,comdat
  .p2align  3, 0x0
  .weak _herald_startupRecord
  .hidden _herald_startupRecord
_herald_startupRecord:
.Lherald_record:
  .xword  2
  .xword  0
  .xword  _herald_gate
  .hidden __start_objc_selrefs
  .hidden __stop_objc_selrefs
  .xword  __start_objc_selrefs
  .xword  __stop_objc_selrefs
  .hidden __start_objc_msgrefs
  .hidden __stop_objc_msgrefs
  .xword  __start_objc_msgrefs
  .xword  __stop_objc_msgrefs
  .hidden __start_objc_classlist
  .hidden __stop_objc_classlist
  .xword  __start_objc_classlist
  .xword  __stop_objc_classlist
  .hidden __start_objc_nlclslist
  .hidden __stop_objc_nlclslist
  .xword  __start_objc_nlclslist
  .xword  __stop_objc_nlclslist
  .hidden __start_objc_catlist
  .hidden __stop_objc_catlist
  .xword  __start_objc_catlist
  .xword  __stop_objc_catlist
  .hidden __start_objc_catlist2
  .hidden __stop_objc_catlist2
  .xword  __start_objc_catlist2
  .xword  __stop_objc_catlist2
  .hidden __start_objc_nlcatlist
  .hidden __stop_objc_nlcatlist
  .xword  __start_objc_nlcatlist
  .xword  __stop_objc_nlcatlist
  .hidden __start_objc_protolist
  .hidden __stop_objc_protolist
  .xword  __start_objc_protolist
  .xword  __stop_objc_protolist
  .hidden __start_objc_protorefs
  .hidden __stop_objc_protorefs
  .xword  __start_objc_protorefs
  .xword  __stop_objc_protorefs
  .hidden __start_objc_classrefs
  .hidden __stop_objc_classrefs
  .xword  __start_objc_classrefs
  .xword  __stop_objc_classrefs
  .hidden __start_objc_superrefs
  .hidden __stop_objc_superrefs
  .xword  __start_objc_superrefs
  .xword  __stop_objc_superrefs
  .hidden __start_objc_family
  .hidden __stop_objc_family
  .xword  __start_objc_family
  .xword  __stop_objc_family
  .text
  .section  .text._herald_startupRecord,"axG",@progbits,_herald_startupRecord,comdat
  .p2align  2
.Lherald_constructor:
  hint  #34
  adrp  x0, .Lherald_record
  add x0, x0, :lo12:.Lherald_record
  b _herald_registerImage
  .text
  .section  .init_array.00000,"awG",@init_array,_herald_startupRecord,comdat
  .p2align  3, 0x0
  .xword  .Lherald_constructor
  .text
  .section  .note.herald,"aGR",@note,_herald_startupRecord,comdat
  .p2align  2, 0x0
  .word 7
  .word 4
  .word 1
  .ascii  "Herald"
  .byte 0
  .p2align  2, 0x0
.Ltmp120:
  .word .Lherald_record-.Ltmp120
  .text
