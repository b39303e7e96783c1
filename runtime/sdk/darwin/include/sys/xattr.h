/* Adds Darwin's forms of the functions for extended attributes, which take more arguments than
   Linux's. They work in Linux's "user." namespace: they add that prefix to each name, and list only
   the names that have it. A position is for resource forks, and must be 0. */
#pragma clang system_header
#include_next <sys/xattr.h>

#ifndef HERALD_SYS_XATTR_H
#define HERALD_SYS_XATTR_H

#include <errno.h>

#ifndef ENOATTR
#define ENOATTR ENODATA
#endif

/* Acts on a symbolic link itself. XATTR_CREATE and XATTR_REPLACE keep Linux's values. */
#define XATTR_NOFOLLOW 0x100
#define XATTR_MAXNAMELEN 127

__HERALD_OVERLOAD ssize_t getxattr(const char *__path, const char *__name, void *__value,
                                   size_t __size, __uint32_t __position,
                                   int __options) __asm__("darwin_getxattr");
__HERALD_OVERLOAD ssize_t fgetxattr(int __file, const char *__name, void *__value, size_t __size,
                                    __uint32_t __position,
                                    int __options) __asm__("darwin_fgetxattr");
__HERALD_OVERLOAD int setxattr(const char *__path, const char *__name, const void *__value,
                               size_t __size, __uint32_t __position,
                               int __options) __asm__("darwin_setxattr");
__HERALD_OVERLOAD int fsetxattr(int __file, const char *__name, const void *__value, size_t __size,
                                __uint32_t __position, int __options) __asm__("darwin_fsetxattr");
__HERALD_OVERLOAD int removexattr(const char *__path, const char *__name,
                                  int __options) __asm__("darwin_removexattr");
__HERALD_OVERLOAD int fremovexattr(int __file, const char *__name,
                                   int __options) __asm__("darwin_fremovexattr");
__HERALD_OVERLOAD ssize_t listxattr(const char *__path, char *__names, size_t __size,
                                    int __options) __asm__("darwin_listxattr");
__HERALD_OVERLOAD ssize_t flistxattr(int __file, char *__names, size_t __size,
                                     int __options) __asm__("darwin_flistxattr");

#endif
