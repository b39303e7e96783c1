/* Adds statfs, as on Darwin. Objective-C also gets Darwin's fields of its result, and getmntinfo.
 */
#pragma clang system_header
#include_next <sys/mount.h>

#include <sys/statfs.h>

#if (defined(__OBJC__) || defined(HERALD_DARWIN_STATFS)) && !defined(statfs)
#define statfs darwin_statfs
#define fstatfs darwin_fstatfs

#define MFSTYPENAMELEN 16
#define MNT_WAIT 1
#define MNT_NOWAIT 2
#define MNT_RDONLY 1

/* This begins as Linux's structure does. */
struct statfs {
  long f_type;
  long f_bsize;
  unsigned long f_blocks, f_bfree, f_bavail, f_files, f_ffree;
  __fsid_t f_fsid;
  long f_namelen, f_frsize, f_flags, f_spare[4];
  int f_iosize;
  char f_fstypename[MFSTYPENAMELEN];
  char f_mntonname[1024];
  char f_mntfromname[1024];
};

__BEGIN_DECLS

int statfs(const char *__path, struct statfs *__result);
int fstatfs(int __file, struct statfs *__result);

/* Returns how many file systems are mounted, or zero after an error. The next call reuses the
 * array. */
int getmntinfo(struct statfs **__mounts, int __mode);

__END_DECLS

#endif
