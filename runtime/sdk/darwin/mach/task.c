// Mach's calls about the running process and its memory.

#include <errno.h>
#include <mach/mach.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

vm_size_t vm_page_size;

__attribute__((constructor)) static void findPageSize(void) { vm_page_size = getpagesize(); }

task_t mach_task_self(void) { return getpid(); }

thread_t mach_thread_self(void) { return gettid(); }

host_t mach_host_self(void) { return 1; }

kern_return_t mach_port_deallocate(task_t task, mach_port_name_t port) {
  return task == mach_task_self() ? KERN_SUCCESS : KERN_INVALID_ARGUMENT;
}

kern_return_t host_page_size(host_t host, vm_size_t *size) {
  *size = getpagesize();
  return KERN_SUCCESS;
}

kern_return_t vm_allocate(vm_map_t task, vm_address_t *address, vm_size_t size, int flags) {
  if (task != mach_task_self())
    return KERN_INVALID_ARGUMENT;
  void *pages = NULL;
  if (size > 0) {
    int placement = flags & VM_FLAGS_ANYWHERE ? 0 : MAP_FIXED_NOREPLACE;
    pages = mmap(placement ? (void *)trunc_page(*address) : NULL, size, PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_ANONYMOUS | placement, -1, 0);
  }
  if (pages == MAP_FAILED)
    return KERN_NO_SPACE;
  *address = (vm_address_t)pages;
  return KERN_SUCCESS;
}

// Mach acts on every page that a range touches, whereas Linux wants the range to start a page.
kern_return_t vm_deallocate(vm_map_t task, vm_address_t address, vm_size_t size) {
  if (task != mach_task_self())
    return KERN_INVALID_ARGUMENT;
  if (size > 0 && munmap((void *)trunc_page(address), size + (address & vm_page_mask)) != 0)
    return KERN_INVALID_ADDRESS;
  return KERN_SUCCESS;
}

_Static_assert(VM_PROT_READ == PROT_READ && VM_PROT_WRITE == PROT_WRITE &&
                   VM_PROT_EXECUTE == PROT_EXEC,
               "A protection is passed on as it is.");

kern_return_t vm_protect(vm_map_t task, vm_address_t address, vm_size_t size, boolean_t setsMaximum,
                         vm_prot_t protection) {
  if (task != mach_task_self() || setsMaximum)
    return KERN_INVALID_ARGUMENT;
  if (size > 0 &&
      mprotect((void *)trunc_page(address), size + (address & vm_page_mask), protection))
    return errno == EACCES ? KERN_PROTECTION_FAILURE : KERN_INVALID_ADDRESS;
  return KERN_SUCCESS;
}

kern_return_t task_info(task_t task, task_flavor_t flavor, task_info_t info,
                        mach_msg_type_number_t *count) {
  if (task != mach_task_self() || flavor != MACH_TASK_BASIC_INFO ||
      *count < MACH_TASK_BASIC_INFO_COUNT)
    return KERN_INVALID_ARGUMENT;
  FILE *sizes = fopen("/proc/self/statm", "re");
  if (!sizes)
    return KERN_FAILURE;
  size_t mapped, resident;
  int fields = fscanf(sizes, "%zu %zu", &mapped, &resident);
  fclose(sizes);
  struct rusage usage;
  if (fields != 2 || getrusage(RUSAGE_SELF, &usage) != 0)
    return KERN_FAILURE;
  mach_task_basic_info_data_t basic = {
      .virtual_size = mapped * vm_page_size,
      .resident_size = resident * vm_page_size,
      .resident_size_max = usage.ru_maxrss * 1024,
      .user_time = {usage.ru_utime.tv_sec, usage.ru_utime.tv_usec},
      .system_time = {usage.ru_stime.tv_sec, usage.ru_stime.tv_usec},
  };
  memcpy(info, &basic, sizeof basic);
  *count = MACH_TASK_BASIC_INFO_COUNT;
  return KERN_SUCCESS;
}

char *mach_error_string(kern_return_t result) {
  switch (result) {
  case KERN_SUCCESS:
    return "(os/kern) successful";
  case KERN_INVALID_ADDRESS:
    return "(os/kern) invalid address";
  case KERN_PROTECTION_FAILURE:
    return "(os/kern) protection failure";
  case KERN_NO_SPACE:
    return "(os/kern) no space available";
  case KERN_INVALID_ARGUMENT:
    return "(os/kern) invalid argument";
  case KERN_FAILURE:
    return "(os/kern) failure";
  case KERN_ABORTED:
    return "(os/kern) aborted";
  default:
    return "unknown error code";
  }
}
