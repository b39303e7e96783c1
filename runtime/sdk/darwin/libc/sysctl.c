// Answers sysctl's questions from Linux's own sources.

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/sysctl.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

struct Room {
  void *bytes;
  size_t *size;
};

static int fail(int error) {
  errno = error;
  return -1;
}

static int give(struct Room room, const void *value, size_t size) {
  if (!room.size)
    return fail(EINVAL);
  if (room.bytes) {
    memcpy(room.bytes, value, MIN(size, *room.size));
    if (size > *room.size)
      return fail(ENOMEM);
  }
  *room.size = size;
  return 0;
}

static int giveText(struct Room room, const char *text) {
  return give(room, text, strlen(text) + 1);
}

static int giveInt(struct Room room, int value) { return give(room, &value, sizeof value); }

// As on a Mac, a caller with room for an int gets one, if the value fits.
static int giveLong(struct Room room, int64_t value) {
  if (room.bytes && room.size && *room.size == sizeof(int) && value == (int)value)
    return giveInt(room, value);
  return give(room, &value, sizeof value);
}

// Counts the CPUs that come first among the threads of their core.
static int countCores(void) {
  int cores = 0;
  for (int cpu = 0, count = sysconf(_SC_NPROCESSORS_CONF); cpu < count; cpu++) {
    char path[96];
    snprintf(path, sizeof path, "/sys/devices/system/cpu/cpu%d/topology/thread_siblings_list", cpu);
    FILE *siblings = fopen(path, "re");
    if (!siblings)
      continue;
    int first;
    cores += fscanf(siblings, "%d", &first) == 1 && first == cpu;
    fclose(siblings);
  }
  return cores ? cores : sysconf(_SC_NPROCESSORS_ONLN);
}

static struct timeval findBootTime(void) {
  int64_t start = clock_gettime_nsec_np(CLOCK_REALTIME) - clock_gettime_nsec_np(CLOCK_BOOTTIME);
  // The two clocks are read at different moments, so a fraction would vary from call to call.
  return (struct timeval){.tv_sec = start / 1000000000};
}

static int describeProcess(struct Room room, pid_t process) {
  struct kinfo_proc info = {.kp_proc.p_pid = process};
  char line[256];
  snprintf(line, sizeof line, "/proc/%d/status", process);
  FILE *status = fopen(line, "re");
  if (!status)
    return give(room, &info, 0);
  int tracer = 0;
  while (fgets(line, sizeof line, status)) {
    sscanf(line, "Name: %16[^\n]", info.kp_proc.p_comm);
    sscanf(line, "PPid: %d", &info.kp_eproc.e_ppid);
    sscanf(line, "TracerPid: %d", &tracer);
  }
  fclose(status);
  info.kp_proc.p_flag = tracer ? P_TRACED : 0;
  return give(room, &info, sizeof info);
}

int sysctl(int *path, unsigned length, void *answer, size_t *size, void *newValue, size_t newSize) {
  struct Room room = {answer, size};
  if (newValue)
    return fail(EPERM);
  if (length == 4 && path[0] == CTL_KERN && path[1] == KERN_PROC && path[2] == KERN_PROC_PID)
    return describeProcess(room, path[3]);
  if (length != 2)
    return fail(ENOENT);

  struct utsname system;
  uname(&system);
  if (path[0] == CTL_HW) {
    switch (path[1]) {
    case HW_MACHINE:
    case HW_MODEL:
      return giveText(room, strcmp(system.machine, "aarch64") == 0 ? "arm64" : system.machine);
    case HW_NCPU:
    case HW_AVAILCPU:
      return giveInt(room, sysconf(_SC_NPROCESSORS_ONLN));
    case HW_PAGESIZE:
      return giveLong(room, getpagesize());
    case HW_MEMSIZE:
      return giveLong(room, sysconf(_SC_PHYS_PAGES) * getpagesize());
    }
  } else if (path[0] == CTL_KERN) {
    switch (path[1]) {
    case KERN_OSTYPE:
      return giveText(room, system.sysname);
    case KERN_OSRELEASE:
    case KERN_OSVERSION:
      return giveText(room, system.release);
    case KERN_VERSION:
      return giveText(room, system.version);
    case KERN_HOSTNAME:
      return giveText(room, system.nodename);
    case KERN_BOOTTIME:
      return give(room, (struct timeval[]){findBootTime()}, sizeof(struct timeval));
    }
  }
  return fail(ENOENT);
}

int sysctlbyname(const char *name, void *answer, size_t *size, void *newValue, size_t newSize) {
  static struct {
    const char *name;
    int path[2];
  } known[] = {
      {"hw.machine", {CTL_HW, HW_MACHINE}},
      {"hw.model", {CTL_HW, HW_MODEL}},
      {"hw.ncpu", {CTL_HW, HW_NCPU}},
      {"hw.activecpu", {CTL_HW, HW_AVAILCPU}},
      {"hw.logicalcpu", {CTL_HW, HW_AVAILCPU}},
      {"hw.logicalcpu_max", {CTL_HW, HW_NCPU}},
      {"hw.pagesize", {CTL_HW, HW_PAGESIZE}},
      {"hw.memsize", {CTL_HW, HW_MEMSIZE}},
      {"kern.ostype", {CTL_KERN, KERN_OSTYPE}},
      {"kern.osrelease", {CTL_KERN, KERN_OSRELEASE}},
      {"kern.osversion", {CTL_KERN, KERN_OSVERSION}},
      {"kern.version", {CTL_KERN, KERN_VERSION}},
      {"kern.hostname", {CTL_KERN, KERN_HOSTNAME}},
      {"kern.boottime", {CTL_KERN, KERN_BOOTTIME}},
  };
  for (size_t i = 0; i < sizeof known / sizeof *known; i++)
    if (strcmp(name, known[i].name) == 0)
      return sysctl(known[i].path, 2, answer, size, newValue, newSize);
  if (strcmp(name, "hw.physicalcpu") == 0 || strcmp(name, "hw.physicalcpu_max") == 0)
    return newValue ? fail(EPERM) : giveInt((struct Room){answer, size}, countCores());
  return fail(ENOENT);
}
