// Mach's calls and sysctl agree with what Linux says.
// RUN: %build_with_foundation && %run %t | %check

#include <QuartzCore/QuartzCore.h>
#include <assert.h>
#include <mach/mach.h>
#include <sys/sysctl.h>
#include <unistd.h>

static mach_vm_size_t residentSize(void) {
  struct task_basic_info info;
  mach_msg_type_number_t count = TASK_BASIC_INFO_COUNT;
  assert(task_info(mach_task_self(), TASK_BASIC_INFO, (task_info_t)&info, &count) == KERN_SUCCESS);
  return info.resident_size;
}

int main(void) {
  mach_timebase_info_data_t unit;
  mach_timebase_info(&unit);
  uint64_t start = mach_absolute_time() * unit.numer / unit.denom;
  assert(mach_wait_until(start + NSEC_PER_MSEC) == KERN_SUCCESS);
  assert(clock_gettime_nsec_np(CLOCK_UPTIME_RAW) >= start + NSEC_PER_MSEC);
  double seconds = CACurrentMediaTime();
  assert(seconds > start / 1e9 && seconds <= mach_continuous_time() / 1e9);

  clock_serv_t clock;
  mach_timespec_t now;
  time_t before = time(NULL);
  host_get_clock_service(mach_host_self(), CALENDAR_CLOCK, &clock);
  assert(clock_get_time(clock, &now) == KERN_SUCCESS && now.tv_sec >= before);

  vm_address_t pages = 0;
  vm_size_t size = 16 << 20, empty = residentSize();
  assert(vm_allocate(mach_task_self(), &pages, size, VM_FLAGS_ANYWHERE) == KERN_SUCCESS);
  memset((void *)pages, 1, size);
  assert(residentSize() > empty + size / 2);
  assert(vm_protect(mach_task_self(), pages + 1, 1, FALSE, VM_PROT_NONE) == KERN_SUCCESS);
  assert(access((char *)pages, F_OK) == -1 && errno == EFAULT);
  assert(vm_deallocate(mach_task_self(), pages, size) == KERN_SUCCESS);
  // CHECK: (os/kern) invalid address
  puts(mach_error_string(vm_protect(mach_task_self(), pages, 1, FALSE, VM_PROT_READ)));

  int number;
  size_t length = sizeof number;
  assert(!sysctlbyname("hw.pagesize", &number, &length, NULL, 0) && number == vm_page_size);
  assert(!sysctlbyname("hw.ncpu", &number, &length, NULL, 0));
  assert(number == sysconf(_SC_NPROCESSORS_ONLN));
  assert(!sysctlbyname("hw.physicalcpu", &number, &length, NULL, 0) && number > 0);
  assert(sysctlbyname("hw.unknown", &number, &length, NULL, 0) == -1 && errno == ENOENT);
  char name[6];
  assert(sysctlbyname("kern.ostype", name, &length, NULL, 0) == -1 && errno == ENOMEM);
  assert(!sysctlbyname("kern.ostype", NULL, &length, NULL, 0) && length == sizeof name);
  assert(!sysctlbyname("kern.ostype", name, &length, NULL, 0));
  puts(name); // CHECK: Linux

  struct kinfo_proc process;
  length = sizeof process;
  assert(!sysctl((int[]){CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid()}, 4, &process, &length, NULL,
                 0));
  assert(process.kp_eproc.e_ppid == getppid() && !(process.kp_proc.p_flag & P_TRACED));
}
