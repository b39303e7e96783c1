/* What a debugger reads to decode tagged pointers and classes. Not for programs. */
#ifndef HERALD_OBJC_GDB_H
#define HERALD_OBJC_GDB_H

#include <objc/objc.h>

/* Returns cls if it is a known class, and Nil otherwise. */
OBJC_EXPORT Class gdb_class_getClass(Class cls);

/* The bit that marks Apple's tagged pointers; 0 if they are disabled. */
OBJC_EXPORT uintptr_t objc_debug_taggedpointer_mask;

/* A random word, XORed into each of Apple's tagged pointers. Its low 12 bits are 0. */
OBJC_EXPORT uintptr_t objc_debug_taggedpointer_obfuscator;

/* A tagged pointer's class is classes[(pointer >> slot_shift) & slot_mask], of 16 entries. Its
 * payload is ((pointer ^ obfuscator) << payload_lshift) >> payload_rshift. */
OBJC_EXPORT Class objc_debug_taggedpointer_classes[];
OBJC_EXPORT const unsigned int objc_debug_taggedpointer_slot_shift;
OBJC_EXPORT const uintptr_t objc_debug_taggedpointer_slot_mask;
OBJC_EXPORT const unsigned int objc_debug_taggedpointer_payload_lshift;
OBJC_EXPORT const unsigned int objc_debug_taggedpointer_payload_rshift;

/* The same for an extended tag, which has the low four bits all set. The table has 256 entries. */
OBJC_EXPORT Class objc_debug_taggedpointer_ext_classes[];
OBJC_EXPORT const unsigned int objc_debug_taggedpointer_ext_slot_shift;
OBJC_EXPORT const uintptr_t objc_debug_taggedpointer_ext_slot_mask;
OBJC_EXPORT const unsigned int objc_debug_taggedpointer_ext_payload_lshift;
OBJC_EXPORT const unsigned int objc_debug_taggedpointer_ext_payload_rshift;

#endif
