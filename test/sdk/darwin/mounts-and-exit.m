// statfs and getmntinfo name file systems, and a block can run at exit.
// RUN: %build_with_foundation && %run %t | %check

#import <stdio.h>
#import <stdlib.h>
#import <string.h>
#import <sys/mount.h>
#import <sys/vfs.h>

int main(int argumentCount, char **arguments) {
  struct statfs status, *mounts;
  statfs("/proc/self", &status);
  printf("%s %s %lx\n", status.f_fstypename, status.f_mntonname,
         status.f_type); // CHECK: proc /proc 9fa0

  int found = 0;
  for (int i = getmntinfo(&mounts, MNT_NOWAIT); i--;)
    found += strcmp(mounts[i].f_mntonname, "/proc") == 0 && mounts[i].f_iosize > 0;
  atexit_b(^{
    printf("at exit %d\n", found > 0); // CHECK: at exit 1
  });
}
