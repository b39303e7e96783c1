// HeraldCall: makes and receives the calls of one signature, through libffi.
//
// A frame is a buffer that holds a call's result and its arguments. A HeraldCall does not change
// after it is made and is never freed, so any thread may use it and the code that it makes.
#pragma once

#import "common/types/type.h"

@class NSMethodSignature;

// Gets the arguments in the frame, and leaves the result there, which starts as zero.
typedef void (*HeraldCallHandler)(NSMethodSignature *signature, void *frame);

// Declares a frame on the stack, filled with zeros.
#define HERALD_FRAME(name, call)                                                                   \
  _Alignas(max_align_t) char name[(call)->frameSize];                                              \
  memset(name, 0, sizeof name)

HERALD_PRIVATE
@interface HeraldCall : NSObject {
@public
  // The result opens the frame.
  size_t frameSize;
  size_t *argumentOffsets;
  // These are the signature's, where a send can reach them quickly.
  NSUInteger argumentCount;
  HeraldType **argumentTypes;
  HeraldType *resultType;
  size_t resultLength;
  // A small integer has all of its register in the frame. On a Mac that passes through forwarding
  // whole, and some code returns a pointer under the signature of a BOOL.
  size_t resultRoom;
  // Whether a message needs objc_msgSend_stret.
  BOOL returnsThroughFirstArgument;
}

// Raises if a type cannot be passed.
- (instancetype)initWithSignature:(NSMethodSignature *)signature;

// The form of objc_msgSend for this signature.
- (IMP)messenger;

// The function may change the arguments in the frame.
- (void)call:(IMP)function frame:(void *)frame;

// Puts a result into the frame, widened to its room.
- (void)setResult:(const void *)result frame:(void *)frame;

// Returns a function with this signature, which runs the handler.
- (IMP)functionWithHandler:(HeraldCallHandler)handler;
@end
