/* Answers Darwin's questions about the machine and the process. Nothing can be set.

   sysctlbyname knows hw.ncpu, hw.activecpu, hw.logicalcpu, hw.physicalcpu, the last two with _max,
   hw.memsize, hw.pagesize, hw.machine, hw.model, kern.ostype, kern.osrelease, kern.osversion,
   kern.version, kern.hostname and kern.boottime. Any other name fails with ENOENT. */
#ifndef HERALD_SYS_SYSCTL_H
#define HERALD_SYS_SYSCTL_H
#pragma clang system_header

#include <stddef.h>
#include <sys/time.h>
#include <sys/types.h>

#define CTL_KERN 1
#define KERN_OSTYPE 1
#define KERN_OSRELEASE 2
#define KERN_VERSION 4
#define KERN_HOSTNAME 10
#define KERN_PROC 14
#define KERN_BOOTTIME 21
#define KERN_OSVERSION 65
#define KERN_PROC_PID 1

#define CTL_HW 6
#define HW_MACHINE 1
#define HW_MODEL 2
#define HW_NCPU 3
#define HW_PAGESIZE 7
#define HW_MEMSIZE 24
#define HW_AVAILCPU 25

/* The answer for {CTL_KERN, KERN_PROC, KERN_PROC_PID, pid}, with which code looks for a debugger.
 */
struct kinfo_proc {
  struct extern_proc {
    int p_flag;
    pid_t p_pid;
    char p_comm[17];
  } kp_proc;
  struct eproc {
    pid_t e_ppid;
  } kp_eproc;
};
#define P_TRACED 0x800

__BEGIN_DECLS

/* These copy the answer and set *size to its size. With no room given, they only set *size. */
int sysctlbyname(const char *name, void *answer, size_t *size, void *newValue, size_t newSize);
int sysctl(int *path, unsigned length, void *answer, size_t *size, void *newValue, size_t newSize);

__END_DECLS

#endif
