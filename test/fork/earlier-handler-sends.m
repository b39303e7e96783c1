// A fork handler that runs while the runtime holds its locks can still send a first message.
// A sanitizer is not ready when the handler is registered.
// UNSUPPORTED: sanitizer
// RUN: %build && %run %t | %check
// RUN: OBJC_DEBUG_LEAKS=YES OBJC_DEBUG_ZOMBIES=YES %run %t | %check

#include "test.h"
#include <sys/wait.h>

static long answer;

static void beforeFork(void) {
  Class cls = makeSubclass([TestRoot class]);
  addLongMethod(cls, sel_registerName("value"), returnTwo);
  answer = sendLong([cls new], sel_registerName("value"));
}

// Handlers that are registered first run last, and this comes before any library's constructor.
static void registerHandler(void) { pthread_atfork(beforeFork, NULL, NULL); }
__attribute__((used, section(".preinit_array"))) static void (*early)(void) = registerHandler;

int main(void) {
  pid_t child = fork();
  if (child == 0)
    _exit((int)answer);
  int status = 0;
  waitpid(child, &status, 0);
  show("parent", answer); // CHECK: parent: 2
  show("child", WEXITSTATUS(status)); // CHECK: child: 2
}
