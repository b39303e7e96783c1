/* Reading type encodings, as in GNUstep and GCC.
 *
 * Each function reads the first type of a string, which must be a valid encoding and not null. A
 * returned string points into the argument. */
#ifndef HERALD_ENCODING_H
#define HERALD_ENCODING_H

#include <objc/runtime.h>

OBJC_HEADER_BEGIN

/* The bits of objc_get_type_qualifiers. */
#define _F_CONST 0x01
#define _F_IN 0x01
#define _F_OUT 0x02
#define _F_INOUT 0x03
#define _F_BYCOPY 0x04
#define _F_BYREF 0x08
#define _F_ONEWAY 0x10
#define _F_GCINVISIBLE 0x20

/* The qualifiers that open the string, as _F_ bits. */
OBJC_EXPORT unsigned int objc_get_type_qualifiers(const char *type);

/* What follows the qualifiers. */
OBJC_EXPORT const char *objc_skip_type_qualifiers(const char *type);

/* What follows the qualifiers and one type. */
OBJC_EXPORT const char *objc_skip_typespec(const char *type);

/* What follows an argument's frame offset, at which the string starts. */
OBJC_EXPORT const char *objc_skip_offset(const char *type);

/* What follows one type and its frame offset: in a method's types, the next argument. */
OBJC_EXPORT const char *objc_skip_argspec(const char *type);

/* The type's sizeof and alignof. */
OBJC_EXPORT size_t objc_sizeof_type(const char *type);
OBJC_EXPORT size_t objc_alignof_type(const char *type);

/* The type's size, rounded up to its alignment. */
OBJC_EXPORT size_t objc_aligned_size(const char *type);

/* The type's size, rounded up to whole words. */
OBJC_EXPORT size_t objc_promoted_size(const char *type);

/* A position among a structure's members. The caller allocates it; the fields are the runtime's. */
struct objc_struct_layout {
  const char *original_type;
  const char *type;
  const char *prev_type;
  unsigned int record_size;
  unsigned int record_align;
};

/* Sets layout before the first member of a structure type. */
OBJC_EXPORT void objc_layout_structure(const char *type, struct objc_struct_layout *layout);

/* Moves to the next member. NO when there is none left. */
OBJC_EXPORT BOOL objc_layout_structure_next_member(struct objc_struct_layout *layout);

/* The current member's offset and alignment in bytes, and its type. Any output may be null. */
OBJC_EXPORT void objc_layout_structure_get_info(struct objc_struct_layout *layout,
                                                unsigned int *outOffset, unsigned int *outAlignment,
                                                const char **outType);

/* After the last member: the structure's size and alignment in bytes. Either output may be null. */
OBJC_EXPORT void objc_layout_finish_structure(struct objc_struct_layout *layout,
                                              unsigned int *outSize, unsigned int *outAlignment);

OBJC_HEADER_END

#endif
