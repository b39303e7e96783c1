/* The types and result codes of the few Mach calls that there are. A port is only a number: no
   message can be sent to it. */
#ifndef HERALD_MACH_TYPES_H
#define HERALD_MACH_TYPES_H
#pragma clang system_header

#include <stdint.h>
#include <sys/cdefs.h>

typedef int boolean_t;
typedef int integer_t;
typedef unsigned int natural_t;
typedef natural_t mach_msg_type_number_t;

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif

typedef int kern_return_t;
#define KERN_SUCCESS 0
#define KERN_INVALID_ADDRESS 1
#define KERN_PROTECTION_FAILURE 2
#define KERN_NO_SPACE 3
#define KERN_INVALID_ARGUMENT 4
#define KERN_FAILURE 5
#define KERN_ABORTED 14

typedef unsigned int mach_port_t;
typedef mach_port_t mach_port_name_t, host_t, task_t, thread_t, thread_act_t, thread_port_t;
typedef mach_port_t clock_serv_t, vm_map_t;
#define MACH_PORT_NULL 0

typedef uintptr_t vm_address_t, vm_offset_t, vm_size_t;
typedef uint64_t mach_vm_size_t;

typedef int clock_id_t;
#define SYSTEM_CLOCK 0
#define REALTIME_CLOCK 0
#define CALENDAR_CLOCK 1

typedef struct mach_timespec {
  unsigned int tv_sec;
  int tv_nsec;
} mach_timespec_t;

typedef struct time_value {
  integer_t seconds;
  integer_t microseconds;
} time_value_t;

#ifndef NSEC_PER_SEC
#define NSEC_PER_SEC 1000000000ull
#define NSEC_PER_MSEC 1000000ull
#define NSEC_PER_USEC 1000ull
#define USEC_PER_SEC 1000000ull
#endif

#endif
