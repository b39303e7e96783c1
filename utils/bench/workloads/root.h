// The root class of the workloads: the one that a program of each ABI would really have.

#ifndef BENCH_ROOT_H
#define BENCH_ROOT_H

#include "harness.h"

#include <objc/message.h>
#include <objc/runtime.h>

#ifdef __NEXT_RUNTIME__
#include <objc/NSObject.h>
#define Root NSObject
#else
__attribute__((objc_root_class))
@interface Root {
  Class isa;
}
+ (Class)class;
+ (instancetype)alloc;
+ (instancetype)new;
- (instancetype)init;
- (void)dealloc;
#ifdef __OBJC_GNUSTEP_RUNTIME_ABI__
- (instancetype)retain;
- (oneway void)release;
- (instancetype)autorelease;
#endif
@end
#endif

// The signature of nearly every method that is timed. Each adds to its argument, so that a loop's
// total shows which methods ran and how often.
typedef long Step(id self, SEL selector, long total);
#define STEP_TYPES "q24@0:8q16"

// A send through the runtime's C interface.
static inline long sendStep(id receiver, SEL selector, long total) {
#if defined(__NEXT_RUNTIME__) || defined(__OBJC_GNUSTEP_RUNTIME_ABI__)
  return ((Step *)objc_msgSend)(receiver, selector, total);
#else
  return ((Step *)objc_msg_lookup(receiver, selector))(receiver, selector, total);
#endif
}

#endif
