// The main thread is known from the start. Base learns of it when it first uses Foundation's
// threads or pools, which may be after another thread has asked for it.

#import <Foundation/NSThread.h>

__attribute__((constructor)) static void meetMainThread(void) { [NSThread currentThread]; }
