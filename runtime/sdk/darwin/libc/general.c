// Darwin's additions to <stdlib.h>, and <malloc/malloc.h>.

#include <errno.h>
#include <malloc.h>
#include <malloc/malloc.h>
#include <stdlib.h>
#include <string.h>

void *reallocf(void *memory, size_t size) {
  // Given a size of zero, glibc would free the memory and return NULL, which looks like a failure.
  void *moved = realloc(memory, size ? size : 1);
  if (!moved)
    free(memory);
  return moved;
}

size_t malloc_size(const void *memory) { return malloc_usable_size((void *)memory); }

// Only the allocator knows how it rounds, and the program may have brought its own.
size_t malloc_good_size(size_t size) {
  void *sample = malloc(size);
  size_t usable = sample ? malloc_usable_size(sample) : size;
  free(sample);
  return usable;
}

const char *getprogname(void) { return program_invocation_short_name; }

void setprogname(const char *name) { program_invocation_short_name = basename(name); }

typedef int (^Comparison)(const void *, const void *);

static int compareWithBlock(const void *a, const void *b, void *block) {
  return ((Comparison)block)(a, b);
}

void qsort_b(void *items, size_t count, size_t size, __attribute__((noescape)) Comparison compare) {
  if (count > 1)
    qsort_r(items, count, size, compareWithBlock, (void *)compare);
}

void darwin_qsort_r(void *items, size_t count, size_t size, void *context,
                    int (*compare)(void *, const void *, const void *)) {
  qsort_b(items, count, size, ^(const void *a, const void *b) {
    return compare(context, a, b);
  });
}

struct Search {
  const void *key;
  Comparison compare;
};

static int compareWithKey(const void *context, const void *item) {
  const struct Search *search = context;
  return search->compare(search->key, item);
}

void *bsearch_b(const void *key, const void *items, size_t count, size_t size,
                __attribute__((noescape)) Comparison compare) {
  return bsearch(&(struct Search){key, compare}, items, count, size, compareWithKey);
}
