// dyld's questions about the loaded images, which Linux's loader answers.

#include <limits.h>
#include <link.h>
#include <mach-o/dyld.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static char programPath[PATH_MAX];

static void readProgramPath(void) {
  if (!realpath("/proc/self/exe", programPath))
    strlcpy(programPath, getprogname(), sizeof programPath);
}

static const char *findProgramPath(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, readProgramPath);
  return programPath;
}

int _NSGetExecutablePath(char *path, uint32_t *size) {
  size_t needed = strlen(findProgramPath()) + 1;
  if (needed > *size) {
    *size = needed;
    return -1;
  }
  memcpy(path, findProgramPath(), needed);
  return 0;
}

struct Search {
  uint32_t wanted, passed;
  const char *name;
  intptr_t slide;
};

static int visit(struct dl_phdr_info *image, size_t size, void *context) {
  struct Search *search = context;
  if (search->passed++ != search->wanted)
    return 0;
  search->name = image->dlpi_name;
  search->slide = image->dlpi_addr;
  return 1;
}

static struct Search findImage(uint32_t index) {
  struct Search search = {.wanted = index};
  dl_iterate_phdr(visit, &search);
  return search;
}

uint32_t _dyld_image_count(void) { return findImage(UINT32_MAX).passed; }

// The loader has no name for the program.
const char *_dyld_get_image_name(uint32_t index) {
  return index == 0 ? findProgramPath() : findImage(index).name;
}

intptr_t _dyld_get_image_vmaddr_slide(uint32_t index) { return findImage(index).slide; }
