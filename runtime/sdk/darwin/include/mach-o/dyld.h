/* Lists the loaded images, of which the program is the first. They are ELF files, so there are no
   Mach-O headers to be had. */
#ifndef HERALD_MACH_O_DYLD_H
#define HERALD_MACH_O_DYLD_H

#include <stdint.h>
#include <sys/cdefs.h>

__BEGIN_DECLS

uint32_t _dyld_image_count(void);
/* These give NULL and 0 for an index past the end. */
const char *_dyld_get_image_name(uint32_t index);
intptr_t _dyld_get_image_vmaddr_slide(uint32_t index);

/* Copies the program's path and returns 0, or sets *size to the room needed and returns -1. */
int _NSGetExecutablePath(char *path, uint32_t *size);

__END_DECLS

#endif
