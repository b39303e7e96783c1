// Darwin's forms of the functions in <sys/xattr.h>.

#include <linux/limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>

// An ordinary user's attributes must be in this namespace.
static const char prefix[] = "user.";
enum { prefixLength = sizeof prefix - 1 };

typedef char LinuxName[XATTR_NAME_MAX + 1];

static bool fail(int error) {
  errno = error;
  return false;
}

// Checks the arguments that most of the functions share, and makes Linux's name for an attribute.
static bool translate(LinuxName full, const char *name, uint32_t position) {
  if (!name || !*name || position != 0)
    return fail(EINVAL);
  if (strlen(name) > XATTR_MAXNAMELEN)
    return fail(ENAMETOOLONG);
  snprintf(full, sizeof(LinuxName), "%s%s", prefix, name);
  return true;
}

ssize_t darwin_getxattr(const char *path, const char *name, void *value, size_t size,
                        uint32_t position, int options) {
  LinuxName full;
  if (!translate(full, name, position))
    return -1;
  size = value ? size : 0;
  return options & XATTR_NOFOLLOW ? lgetxattr(path, full, value, size)
                                  : getxattr(path, full, value, size);
}

ssize_t darwin_fgetxattr(int file, const char *name, void *value, size_t size, uint32_t position,
                         int options) {
  LinuxName full;
  return translate(full, name, position) ? fgetxattr(file, full, value, value ? size : 0) : -1;
}

int darwin_setxattr(const char *path, const char *name, const void *value, size_t size,
                    uint32_t position, int options) {
  LinuxName full;
  if (!translate(full, name, position))
    return -1;
  return options & XATTR_NOFOLLOW ? lsetxattr(path, full, value, size, options & ~XATTR_NOFOLLOW)
                                  : setxattr(path, full, value, size, options);
}

int darwin_fsetxattr(int file, const char *name, const void *value, size_t size, uint32_t position,
                     int options) {
  LinuxName full;
  return translate(full, name, position) ? fsetxattr(file, full, value, size, options) : -1;
}

int darwin_removexattr(const char *path, const char *name, int options) {
  LinuxName full;
  if (!translate(full, name, 0))
    return -1;
  return options & XATTR_NOFOLLOW ? lremovexattr(path, full) : removexattr(path, full);
}

int darwin_fremovexattr(int file, const char *name, int options) {
  LinuxName full;
  return translate(full, name, 0) ? fremovexattr(file, full) : -1;
}

// Gives those of the names from `list` that have the prefix, without it.
static ssize_t listUserNames(char *names, size_t size, ssize_t (^list)(char *, size_t)) {
  char *all = malloc(XATTR_LIST_MAX);
  ssize_t length = all ? list(all, XATTR_LIST_MAX) : -1;
  size_t kept = 0;
  for (ssize_t offset = 0, step; offset < length; offset += step) {
    step = strlen(all + offset) + 1;
    if (strncmp(all + offset, prefix, prefixLength) == 0) {
      memmove(all + kept, all + offset + prefixLength, step - prefixLength);
      kept += step - prefixLength;
    }
  }
  bool wantsNames = names && size > 0;
  bool succeeded = length >= 0 && (!wantsNames || kept <= size || fail(ERANGE));
  if (succeeded && wantsNames)
    memcpy(names, all, kept);
  free(all);
  return succeeded ? (ssize_t)kept : -1;
}

ssize_t darwin_listxattr(const char *path, char *names, size_t size, int options) {
  return listUserNames(names, size, ^(char *all, size_t room) {
    return options & XATTR_NOFOLLOW ? llistxattr(path, all, room) : listxattr(path, all, room);
  });
}

ssize_t darwin_flistxattr(int file, char *names, size_t size, int options) {
  return listUserNames(names, size, ^(char *all, size_t room) {
    return flistxattr(file, all, room);
  });
}
