/* Asks about allocated memory. There are no zones. */
#ifndef HERALD_MALLOC_MALLOC_H
#define HERALD_MALLOC_MALLOC_H

#include <stdlib.h>

__BEGIN_DECLS

/* The usable size of a block, or 0 for NULL. Unlike on a Mac, it must have come from malloc. */
size_t malloc_size(const void *memory);
/* The size that malloc would really give for a request. */
size_t malloc_good_size(size_t size);

__END_DECLS

#endif
