// Darwin's statfs also names the file system, and where it is mounted.
#define HERALD_DARWIN_STATFS
#include <mntent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/syscall.h>
#include <sys/syslimits.h>
#include <unistd.h>

static int measure(const char *path, struct statfs *result) {
  *result = (struct statfs){};
  int status = (int)syscall(SYS_statfs, path, result);
  result->f_iosize = (int)result->f_bsize;
  return status;
}

static void name(struct statfs *result, const struct mntent *mount) {
  strlcpy(result->f_fstypename, mount->mnt_type, sizeof result->f_fstypename);
  strlcpy(result->f_mntonname, mount->mnt_dir, sizeof result->f_mntonname);
  strlcpy(result->f_mntfromname, mount->mnt_fsname, sizeof result->f_mntfromname);
}

static void forEachMount(void (^visit)(const struct mntent *)) {
  FILE *table = setmntent("/proc/self/mounts", "re");
  if (!table)
    return;
  char strings[3 * PATH_MAX];
  for (struct mntent mount; getmntent_r(table, &mount, strings, sizeof strings);)
    visit(&mount);
  endmntent(table);
}

int statfs(const char *path, struct statfs *result) {
  if (measure(path, result) != 0)
    return -1;
  char *real = realpath(path, NULL);
  if (real)
    forEachMount(^(const struct mntent *mount) {
      // The file is under the longest of the folders that lead to it.
      size_t length = strlen(mount->mnt_dir);
      if (strncmp(real, mount->mnt_dir, length) == 0 &&
          (length == 1 || strchr("/", real[length])) && length >= strlen(result->f_mntonname))
        name(result, mount);
    });
  free(real);
  return 0;
}

int fstatfs(int file, struct statfs *result) {
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", file);
  return statfs(path, result);
}

int getmntinfo(struct statfs **mounts, int mode) {
  static struct statfs *all;
  __block int count = 0;
  forEachMount(^(const struct mntent *mount) {
    struct statfs *larger = reallocarray(all, count + 1, sizeof *all);
    all = larger ?: all;
    if (larger && measure(mount->mnt_dir, &all[count]) == 0)
      name(&all[count++], mount);
  });
  *mounts = all;
  return count;
}
