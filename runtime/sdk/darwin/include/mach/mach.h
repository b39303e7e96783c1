/* The Mach calls with which portable code reads clocks, gets pages and measures itself. The only
   task that they accept is mach_task_self(). */
#ifndef HERALD_MACH_H
#define HERALD_MACH_H
#pragma clang system_header

#include <mach/mach_time.h>
#include <mach/mach_types.h>

typedef int vm_prot_t;
#define VM_PROT_NONE 0
#define VM_PROT_READ 1
#define VM_PROT_WRITE 2
#define VM_PROT_EXECUTE 4
#define VM_PROT_DEFAULT (VM_PROT_READ | VM_PROT_WRITE)
#define VM_FLAGS_FIXED 0
#define VM_FLAGS_ANYWHERE 1

#define vm_page_mask (vm_page_size - 1)
#define trunc_page(size) ((vm_size_t)(size) & ~vm_page_mask)
#define round_page(size) trunc_page((vm_size_t)(size) + vm_page_mask)

typedef natural_t task_flavor_t;
typedef integer_t *task_info_t;

/* The two flavours of task_info have the same fields here. */
#define task_basic_info mach_task_basic_info
typedef struct mach_task_basic_info {
  mach_vm_size_t virtual_size;
  mach_vm_size_t resident_size;
  mach_vm_size_t resident_size_max;
  time_value_t user_time;
  time_value_t system_time;
} mach_task_basic_info_data_t, task_basic_info_data_t;
#define MACH_TASK_BASIC_INFO 20
#define MACH_TASK_BASIC_INFO_COUNT                                                                 \
  ((mach_msg_type_number_t)(sizeof(mach_task_basic_info_data_t) / sizeof(natural_t)))
#define TASK_BASIC_INFO MACH_TASK_BASIC_INFO
#define TASK_BASIC_INFO_COUNT MACH_TASK_BASIC_INFO_COUNT

__BEGIN_DECLS

extern vm_size_t vm_page_size;

/* These ports are the kernel's numbers for the process and the thread. */
task_t mach_task_self(void);
thread_t mach_thread_self(void);
host_t mach_host_self(void);
/* A port holds nothing, so this only checks the task. */
kern_return_t mach_port_deallocate(task_t task, mach_port_name_t port);

kern_return_t host_get_clock_service(host_t host, clock_id_t which, clock_serv_t *clock);
kern_return_t clock_get_time(clock_serv_t clock, mach_timespec_t *time);
kern_return_t host_page_size(host_t host, vm_size_t *size);

/* Maps pages of zeros, anywhere or at *address. It never replaces a mapping. */
kern_return_t vm_allocate(vm_map_t task, vm_address_t *address, vm_size_t size, int flags);
kern_return_t vm_deallocate(vm_map_t task, vm_address_t address, vm_size_t size);
/* Linux has no maximum protection, so `setsMaximum` must be false. */
kern_return_t vm_protect(vm_map_t task, vm_address_t address, vm_size_t size, boolean_t setsMaximum,
                         vm_prot_t protection);

kern_return_t task_info(task_t task, task_flavor_t flavor, task_info_t info,
                        mach_msg_type_number_t *count);

char *mach_error_string(kern_return_t result);

__END_DECLS

#endif
