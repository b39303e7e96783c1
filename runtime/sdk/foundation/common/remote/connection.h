// What connection.patch gives NSConnection.m.
#pragma once

#import "common/calls/invocation.h"

// Room for a value, however its bit-fields are declared.
static inline size_t HeraldRoomFor(const char *encoding) {
  return [HeraldType typeWithEncoding:encoding]->layouts[kLooseReading].size;
}

#define objc_sizeof_type HeraldRoomFor

#define HERALD_ZEROS_FOR(encoding)                                                                 \
  memset(alloca(HeraldRoomFor(encoding)), 0, HeraldRoomFor(encoding))

@interface NSConnection (HeraldUnsent)
// Returns whether the reply will have new values for some arguments.
- (BOOL)herald_encode:(NSInvocation *)invocation
                 with:(NSPortCoder *)coder
             sequence:(unsigned)sequence;
@end
