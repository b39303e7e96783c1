#include "test.h"

#include <dlfcn.h>
#include <malloc.h>

static _Atomic long live;

long liveObjects(void) { return live; }

@implementation TestRoot
+ (void)initialize {
}
+ (Class)class {
  return self;
}
+ (instancetype)alloc {
  live++;
  return class_createInstance(self, 0);
}
+ (instancetype)new {
  return [[self alloc] init];
}
+ (id)retain {
  return self;
}
+ (oneway void)release {
}
+ (id)autorelease {
  return self;
}
- (instancetype)init {
  return self;
}
- (Class)class {
  return object_getClass(self);
}
- (void)dealloc {
  object_dispose(self);
  live--;
}

#ifdef __NEXT_RUNTIME__
- (instancetype)retain {
  return _objc_rootRetain(self);
}
- (oneway void)release {
  _objc_rootRelease(self);
}
- (instancetype)autorelease {
  return _objc_rootAutorelease(self);
}
- (unsigned long)retainCount {
  return _objc_rootRetainCount(self);
}
- (BOOL)allowsWeakReference {
  return !_objc_rootIsDeallocating(self);
}
- (BOOL)retainWeakReference {
  return _objc_rootTryRetain(self);
}
+ (BOOL)allowsWeakReference {
  return YES;
}
+ (BOOL)retainWeakReference {
  return YES;
}
#else
- (void)_ARCCompliantRetainRelease {
}
- (instancetype)retain {
  return objc_retain_fast_np(self);
}
- (oneway void)release {
  objc_release_fast_np(self);
}
- (instancetype)autorelease {
  return objc_autorelease(self);
}
- (unsigned long)retainCount {
  return object_getRetainCount_np(self);
}
#endif
@end

#if __has_feature(thread_sanitizer)
// robin_map makes its one empty bucket under the C++ library's guard, which TSan does not see in a C
// program. Nothing writes the bucket after that.
const char *__tsan_default_suppressions(void) { return "race:static_empty_bucket_ptr"; }
#endif

// Keeps the program's lines in order with the runtime's, and saves them from an abort.
__attribute__((constructor)) static void bufferByLine(void) { setvbuf(stdout, NULL, _IOLBF, 0); }

static void require(int succeeded, const char *failure) {
  if (succeeded)
    return;
  fprintf(stderr, "test support: %s\n", failure);
  exit(1);
}

OVERLOADED void show(const char *label, int value) { show(label, (long)value); }
OVERLOADED void show(const char *label, unsigned value) { show(label, (long)value); }
OVERLOADED void show(const char *label, long value) { printf("%s: %ld\n", label, value); }
OVERLOADED void show(const char *label, unsigned long value) { printf("%s: %lu\n", label, value); }
OVERLOADED void show(const char *label, double value) { printf("%s: %.15g\n", label, value); }
OVERLOADED void show(const char *label, const char *value) {
  printf("%s: %s\n", label, value ? value : "NULL");
}
OVERLOADED void show(const char *label, Class value) {
  printf("%s: %s%s\n", label, value && class_isMetaClass(value) ? "meta " : "",
         value ? class_getName(value) : "Nil");
}
OVERLOADED void show(const char *label, SEL value) {
  show(label, value ? sel_getName(value) : "NULL");
}
OVERLOADED void show(const char *label, Large value) {
  const long *word = value.word;
  printf("%s: %ld %ld %ld %ld %ld %ld\n", label, word[0], word[1], word[2], word[3], word[4],
         word[5]);
}

Class makeSubclass(Class superclass) {
  static _Atomic long serial;
  char name[32];
  snprintf(name, sizeof name, "Subclass%ld", ++serial);
  Class cls = objc_allocateClassPair(superclass, name, 0);
  require(cls != Nil, "cannot allocate a class");
  objc_registerClassPair(cls);
  return cls;
}

SEL numberedSelector(long number) {
  char name[32];
  snprintf(name, sizeof name, "method%ld", number);
  return sel_registerName(name);
}

long returnOne(id self, SEL _cmd) { return 1; }
long returnTwo(id self, SEL _cmd) { return 2; }
long returnThree(id self, SEL _cmd) { return 3; }
long returnSelectorNumber(id self, SEL _cmd) { return atol(sel_getName(_cmd) + strlen("method")); }

BOOL addLongMethod(Class cls, SEL selector, long (*method)(id, SEL)) {
  return class_addMethod(cls, selector, (IMP)method, "q16@0:8");
}

long sendLong(id receiver, SEL selector) { return CALL(objc_msgSend, long)(receiver, selector); }

IMP cachedImp(Class cls, SEL selector) {
  int count = 0;
  objc_imp_cache_entry *entries = class_copyImpCache(cls, &count);
  IMP found = NULL;
  for (int i = 0; i < count; i++)
    if (sel_isEqual(entries[i].sel, selector))
      found = entries[i].imp;
  free(entries);
  return found;
}

static void *runBlock(void *block) {
  ((void (^)(void))block)();
  return NULL;
}

pthread_t startThread(void (^body)(void)) {
  pthread_t thread;
  require(pthread_create(&thread, NULL, runBlock, (void *)body) == 0, "cannot start a thread");
  return thread;
}

void *joinThread(pthread_t thread) {
  void *result;
  require(pthread_join(thread, &result) == 0, "cannot join a thread");
  return result;
}

void runThreads(int count, void (^body)(long index)) {
  _Atomic long started = 0, *counter = &started;
  void (^start)(void) = ^{
    long index = (*counter)++;
    WAIT_UNTIL(*counter == count);
    body(index);
  };
  pthread_t threads[count];
  for (int i = 0; i < count; i++)
    threads[i] = startThread(start);
  for (int i = 0; i < count; i++)
    joinThread(threads[i]);
}

void letOthersRun(void) { usleep(30000); }

long residentBytes(void) {
#ifdef EMULATED
  // The process is qemu's, and grows with the code that it translates.
  struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#endif
  long pages = 0;
  FILE *file = fopen("/proc/self/statm", "r");
  require(file && fscanf(file, "%*d %ld", &pages) == 1, "cannot read /proc/self/statm");
  fclose(file);
  return pages * sysconf(_SC_PAGESIZE);
}

void *openPlugin(const char *path) {
  void *handle = dlopen(path, RTLD_NOW);
  require(handle != NULL, dlerror());
  return handle;
}
