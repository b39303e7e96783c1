/* Makes the image that this file is compiled into register itself with the runtime.
 *
 * For Apple's ABI clang emits lists of classes, categories and selectors, but no constructor, and
 * nothing that refers to the lists. So each image gets:
 * - a record of where its lists are;
 * - a constructor, ahead of all others, that passes the record to the runtime;
 * - a note that leads to the record, so that the runtime can prepare images whose turn has not
 * come;
 * - a reference to each list, without which --gc-sections would drop it.
 * The startup object of -lobjc holds the same. Repeats collapse, and are harmless where they do
 * not.
 *
 * Programs have no use for anything in here. */
#ifndef HERALD_OBJC_REGISTRATION_H
#define HERALD_OBJC_REGISTRATION_H

/* Linked programs hold records of this version for ever. Earlier ones end with the bounds of one
 * more section, which nothing reads. */
#define HERALD_RECORD_VERSION 3
#define HERALD_NOTE_OWNER "Herald"
#define HERALD_NOTE_TYPE 1

/* The sections whose bounds the record holds, in order. */
/* clang-format off */
#define HERALD_SECTIONS(X)                                                                         \
  X(objc_selrefs) X(objc_msgrefs) X(objc_classlist) X(objc_nlclslist) X(objc_catlist)              \
  X(objc_catlist2) X(objc_nlcatlist) X(objc_protolist) X(objc_protorefs) X(objc_classrefs)         \
  X(objc_superrefs)
/* clang-format on */

#ifndef HERALD_RECORD_LAYOUT_ONLY

#ifndef HERALD_RECORD_NAME
#define HERALD_RECORD_NAME "_herald_headerRecord"
#define HERALD_RECORD_GATE "0"
#endif

#define HERALD_TEXT_OF(number) #number
#define HERALD_TEXT(number) HERALD_TEXT_OF(number)

/* The compiler appends its entries to the section that is opened here. */
#define HERALD_KEEP(list)                                                                          \
  ".pushsection " #list ",\"aw\",@progbits\n.p2align 3\n.Lherald_" #list ":\n.popsection\n"        \
  ".long .Lherald_" #list " - .\n"
#define HERALD_BOUNDS(list)                                                                        \
  ".hidden __start_" #list "\n.hidden __stop_" #list "\n.quad __start_" #list ", __stop_" #list "\n"
#define HERALD_GROUP "," HERALD_RECORD_NAME ",comdat\n"

#ifdef __x86_64__
/* The bytes are lea into rdi, which -masm=intel would have to spell otherwise. */
#define HERALD_CONSTRUCTOR                                                                         \
  "endbr64\n.byte 0x48, 0x8d, 0x3d\n.long .Lherald_record - . - 4\njmp "                           \
  "_herald_registerImage@PLT\n"
#else
#define HERALD_CONSTRUCTOR                                                                         \
  "hint #34\nadrp x0, .Lherald_record\nadd x0, x0, :lo12:.Lherald_record\n"                        \
  "b _herald_registerImage\n"
#endif

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
/* Link-time optimization joins the assembly of many files, hence the guard. */
/* clang-format off */
__asm__(".ifndef .Lherald_kept\n"
        ".pushsection .rodata.herald_kept,\"aR\",@progbits\n.p2align 2\n.Lherald_kept:\n"
        HERALD_SECTIONS(HERALD_KEEP)
        ".popsection\n"

        ".pushsection .data." HERALD_RECORD_NAME ",\"awG\",@progbits" HERALD_GROUP
        ".p2align 3\n.weak " HERALD_RECORD_NAME "\n.hidden " HERALD_RECORD_NAME "\n"
        /* The group uses a local name: after link-time optimization, ld.bfd and gold may take the
         * symbol from one object and the group from another. */
        HERALD_RECORD_NAME ":\n.Lherald_record:\n"
        /* The version, a word for the runtime, and the gate of the image's first probes. */
        ".quad " HERALD_TEXT(HERALD_RECORD_VERSION) ", 0, " HERALD_RECORD_GATE "\n"
        HERALD_SECTIONS(HERALD_BOUNDS)
        ".popsection\n"

        ".pushsection .text." HERALD_RECORD_NAME ",\"axG\",@progbits" HERALD_GROUP
        ".p2align 2\n.Lherald_constructor:\n" HERALD_CONSTRUCTOR
        ".popsection\n"

        ".pushsection .init_array.00000,\"awG\",@init_array" HERALD_GROUP
        ".p2align 3\n.quad .Lherald_constructor\n"
        ".popsection\n"

        ".pushsection .note.herald,\"aGR\",@note" HERALD_GROUP
        ".p2align 2\n.long 7, 4, " HERALD_TEXT(HERALD_NOTE_TYPE) "\n"
        ".asciz \"" HERALD_NOTE_OWNER "\"\n.p2align 2\n.long .Lherald_record - .\n"
        ".popsection\n"
        ".endif\n");
/* clang-format on */
#pragma clang diagnostic pop

#endif
#endif
