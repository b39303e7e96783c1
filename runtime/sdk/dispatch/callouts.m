// An exception that leaves a work item ends the program, as on a Mac. If it passed through
// libdispatch, it would leave a queue or a dispatch_once locked for ever.

#include "internal.h"

#include <objc/objc-exception.h>

void _dispatch_client_callout(void *context, dispatch_function_t function) {
  @try {
    function(context);
  } @catch (...) {
    objc_terminate();
  }
}

void _dispatch_client_callout2(void *context, size_t index, void (*function)(void *, size_t)) {
  @try {
    function(context, index);
  } @catch (...) {
    objc_terminate();
  }
}
