// What the tests share: a root class that works under every ABI, printing, and threads.

#pragma once

#include <Block.h>
#include <objc/message.h>
#include <objc/objc-arc.h>
#include <objc/objc-exception.h>
#include <objc/objc-internal.h>
#include <objc/objc-sync.h>
#include <objc/runtime.h>
#include <pthread.h>
#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NOINLINE __attribute__((noinline))
#define OVERLOADED __attribute__((overloadable))

/// Calls a messenger or an IMP as a function with the given result and extra parameters.
#define CALL(function, Result, ...) ((Result(*)(id, SEL, ##__VA_ARGS__))(function))

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  sched_yield()

/// Returned in memory on both CPUs.
typedef struct {
  long word[6];
} Large;

/// Leaves counting to the runtime, as the root class of each ABI's Foundation does. It has no
/// resolver and no forwarding methods.
__attribute__((objc_root_class))
@interface TestRoot {
  Class isa;
}
+ (void)initialize;
+ (Class)class;
+ (instancetype)alloc;
+ (instancetype)new;
- (instancetype)init;
- (Class)class;
- (void)dealloc;
#if !__has_feature(objc_arc)
- (instancetype)retain;
- (oneway void)release;
- (instancetype)autorelease;
- (unsigned long)retainCount;
#endif
@end

/// Each prints the line "label: value".
OVERLOADED void show(const char *label, int value);
OVERLOADED void show(const char *label, unsigned value);
OVERLOADED void show(const char *label, long value);
OVERLOADED void show(const char *label, unsigned long value);
OVERLOADED void show(const char *label, double value);
OVERLOADED void show(const char *label, const char *value);
OVERLOADED void show(const char *label, Class value);
OVERLOADED void show(const char *label, SEL value);
OVERLOADED void show(const char *label, Large value);

#ifdef __cplusplus
extern "C" {
#endif

/// The objects that TestRoot has allocated and not yet deallocated.
long liveObjects(void);

/// Registers an empty subclass under a new name, without sending it a message.
Class makeSubclass(Class superclass);

/// The selector "method<number>".
SEL numberedSelector(long number);

/// Methods without arguments. The last returns the number in its numbered selector.
long returnOne(id self, SEL _cmd);
long returnTwo(id self, SEL _cmd);
long returnThree(id self, SEL _cmd);
long returnSelectorNumber(id self, SEL _cmd);

BOOL addLongMethod(Class cls, SEL selector, long (*method)(id, SEL));
long sendLong(id receiver, SEL selector);

/// The IMP that the class's cache holds for the selector's name, or null.
IMP cachedImp(Class cls, SEL selector);

/// The block is not copied, so that nothing is retained: join the thread within the block's scope.
pthread_t startThread(void (^body)(void));
void *joinThread(pthread_t thread);
void runThreads(int count, void (^body)(long index));

/// Gives a thread that ought to be blocked the chance to show that it is not.
void letOthersRun(void);

long residentBytes(void);

/// Loads a library, or ends the program with the loader's message.
void *openPlugin(const char *path);

#ifdef __cplusplus
}
#endif
