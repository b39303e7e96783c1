/* Sets a thread's class of service. See <sys/qos.h> for what that does. */
#ifndef HERALD_PTHREAD_QOS_H
#define HERALD_PTHREAD_QOS_H

#include <sys/qos.h>

__BEGIN_DECLS

/* Returns 0, or EINVAL for an unknown class or a priority outside QOS_MIN_RELATIVE_PRIORITY...0. */
int pthread_set_qos_class_self_np(qos_class_t __class, int __relativePriority);

__END_DECLS

#endif
