// To add an observer in a threaded program does not wait for the kernel to visit every thread.
// REQUIRES: apple
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

#import <dlfcn.h>
#import <pthread.h>
#import <stdarg.h>
#import <sys/syscall.h>

static int barriers;

long syscall(long number, ...) {
  long arguments[6];
  va_list given;
  va_start(given, number);
  for (int index = 0; index < 6; ++index)
    arguments[index] = va_arg(given, long);
  va_end(given);
  barriers += number == SYS_membarrier;
  long (*next)(long, ...) = dlsym(RTLD_NEXT, "syscall");
  return next(number, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4],
              arguments[5]);
}

@interface Listener : NSObject
@end

@implementation Listener
- (void)hear:(NSNotification *)notification {
  print(@"heard, after %d barriers", barriers);
}
@end

static void *doNothing(void *unused) { return NULL; }

int main(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, doNothing, NULL);
  @autoreleasepool {
    __attribute__((objc_precise_lifetime)) Listener *listener = [Listener new];
    NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
    [center addObserver:listener selector:@selector(hear:) name:@"news" object:nil];
    [center postNotificationName:@"news" object:nil]; // CHECK: heard, after 0 barriers
  }
  pthread_join(thread, NULL);
}
