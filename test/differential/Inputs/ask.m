// Prints one line for each question: its name, " =>", and its answer.
#include "ask.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// Ends a question that hangs. It is no measure of speed.
enum { kHangLimitSeconds = 30 };

int startQuestion(const char *name) {
  int status = 0;
  printf("%s =>", name);
  if (fork() == 0) {
    alarm(kHangLimitSeconds);
    return 1;
  }
  wait(&status);
  if (status)
    printf(WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM ? " FREEZES" : " CRASHES");
  printf("\n");
  return 0;
}

void endQuestion(void) { _exit(0); }

void sayText(const char *text) { text ? printf(" '%s'", text) : printf(" null"); }

void sayNumber(long number) { printf(" %ld", number); }

void sayClass(Class cls) {
  cls ? printf(" %s%s", class_isMetaClass(cls) ? "+" : "", class_getName(cls)) : printf(" Nil");
}

void saySelector(SEL sel) { sayText(sel ? sel_getName(sel) : NULL); }

void sayMethod(Method method) { saySelector(method ? method_getName(method) : NULL); }

void sayIvar(Ivar ivar) { sayText(ivar ? ivar_getName(ivar) : NULL); }

int main(void) {
  struct rlimit noCoreFiles = {0, 0};
  setrlimit(RLIMIT_CORE, &noCoreFiles);
  setvbuf(stdout, NULL, _IONBF, 0);
  askAboutClasses();
  askAboutMethods();
  askAboutObjects();
  askAboutProtocols();
  askAboutTypes();
  askAboutExtensions();
#if LIBOBJC2
  askAboutOwnership();
  askAboutProperties();
#endif
  return 0;
}
