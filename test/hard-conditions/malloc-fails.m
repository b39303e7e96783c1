// Whichever allocation fails, the program gets the right results or stops with a message.
// A sanitizer brings its own malloc.
// UNSUPPORTED: sanitizer, qemu
// RUN: %build -rdynamic && %run %t | %check

#include "random.h"
#include "test.h"

#include <sys/resource.h>
#include <sys/wait.h>

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);

// Once this reaches zero, every allocation fails. Negative for never.
static long allocationsLeft = -1;
static volatile int hasFailed;

static int fails(void) {
  if (allocationsLeft > 0)
    allocationsLeft--;
  return hasFailed = allocationsLeft == 0;
}

void *malloc(size_t size) { return fails() ? NULL : __libc_malloc(size); }
void *calloc(size_t count, size_t size) { return fails() ? NULL : __libc_calloc(count, size); }
void *realloc(void *old, size_t size) { return fails() ? NULL : __libc_realloc(old, size); }

enum { kFinished = 10, kSurvived, kGotNil };

// For the functions that are documented to give nil.
static id orGiveUp(id result) {
  if (!result)
    _exit(hasFailed ? kGotNil : 1);
  return result;
}

@interface Unused : TestRoot
@end
@implementation Unused
@end

static void useTheRuntime(void) {
  Class cls = objc_allocateClassPair([Unused class], "Made", 0);
  EXPECT(class_addIvar(cls, "number", 8, 3, "q"), YES);
  EXPECT(class_addProperty(cls, "number", &(objc_property_attribute_t){"T", "q"}, 1), YES);
  objc_registerClassPair(cls);
  id object = orGiveUp(class_createInstance(cls, 0));
  for (long i = 0; i < 20; i++) {
    EXPECT(addLongMethod(cls, numberedSelector(i), returnSelectorNumber), YES);
    EXPECT(sendLong(object, numberedSelector(i)), i);
  }
  unsigned count;
  free(class_copyMethodList(cls, &count));
  EXPECT(count, 20);

  void *pool = objc_autoreleasePoolPush();
  id weak[4];
  for (int i = 0; i < 4; i++)
    objc_initWeak(&weak[i], object);
  for (int i = 0; i < 5000; i++)
    EXPECT(objc_loadWeak(&weak[i % 4]), object);
  objc_setAssociatedObject(object, weak, cls, OBJC_ASSOCIATION_RETAIN);
  EXPECT(objc_getAssociatedObject(object, weak), cls);
  for (long i = 1; i <= 64; i++)
    objc_sync_enter((id)(i * 16));

  __block long calls = 0;
  id block = Block_copy(^(id self) {
    return ++calls;
  });
  EXPECT(CALL(imp_implementationWithBlock(block), long)(object, NULL), 1);
  @try {
    @throw object;
  } @catch (id caught) {
    EXPECT(caught, object);
  }
  objc_autoreleasePoolPop(pool);
  [object release];
  EXPECT(objc_loadWeakRetained(&weak[3]), nil);
  objc_disposeClassPair(cls);
}

int main(void) {
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  long reported = 0, nils = 0;
  for (long failing = 1;; failing++) {
    int messages[2], status;
    EXPECT(pipe(messages), 0);
    if (fork() == 0) {
      dup2(messages[1], STDERR_FILENO);
      allocationsLeft = failing;
      useTheRuntime();
      _exit(hasFailed ? kSurvived : kFinished);
    }
    close(messages[1]);
    wait(&status);
    char text[256] = "";
    EXPECT(read(messages[0], text, sizeof text - 1) >= 0, 1);
    close(messages[0]);

    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    if (code == kFinished)
      break;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT && strstr(text, "]: out of memory: "))
      reported++;
    else if (code == kGotNil)
      nils++;
    else if (code != kSurvived)
      printf("allocation %ld: status %#x: %s\n", failing, status, text);
  }
  show("many were reported", reported > 50); // CHECK: many were reported: 1
  show("an instance was nil", nils > 0); // CHECK: an instance was nil: 1
}
