/* Classes of service, which say how urgent a thread's work is. A thread remembers the class that it
   asks for, but Linux schedules it as before: a thread there cannot take back a lowered priority.
 */
#ifndef HERALD_SYS_QOS_H
#define HERALD_SYS_QOS_H
#pragma clang system_header

#include <Availability.h>
#include <sys/cdefs.h>

typedef enum qos_class : unsigned int {
  QOS_CLASS_USER_INTERACTIVE = 0x21,
  QOS_CLASS_USER_INITIATED = 0x19,
  QOS_CLASS_DEFAULT = 0x15,
  QOS_CLASS_UTILITY = 0x11,
  QOS_CLASS_BACKGROUND = 0x09,
  QOS_CLASS_UNSPECIFIED = 0x00
} qos_class_t;

#define QOS_MIN_RELATIVE_PRIORITY (-15)

__BEGIN_DECLS

/* The class that the calling thread last asked for, or the default one. */
qos_class_t qos_class_self(void);
/* The class with which the main thread started. */
qos_class_t qos_class_main(void);

__END_DECLS

#endif
