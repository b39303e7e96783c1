// Taking a thread's stack, and keeping many stacks in little memory: they form one tree, in which
// stacks that start with the same calls share those frames.
//
// Readers and writers take no lock, and may be signal handlers. A frame is never freed.
#pragma once

#include "tools/base/services.h"

#include <atomic>
#include <span>
#include <vector>

namespace herald::tools {

struct Frame {
  // This is a byte of the instruction that the frame is at, and so not a return address.
  uintptr_t address;
  Frame *caller;
  Frame *nextInBucket;
  // The profile counts here the samples whose innermost frame this is.
  std::atomic<size_t> samples;
};

// A stack is its innermost frame, or null if it is empty.
using Stack = Frame *;

// This comes before any other function here.
void startStacks();

// Returns this thread's stack, without the frames of the runtime and the tools.
Stack stackOfCaller(size_t mostFrames);
// Returns the stack that a signal has interrupted. The signal's handler calls this. The stack ends
// at any frame in the unsafe code, which is shown as that code's start.
Stack interruptedStack(Range unsafeCode = {});
// Returns a stack that has only this frame.
Stack stackOfOneFrame(uintptr_t address);

std::span<Frame> allFrames();

// Returns a line for each frame.
std::vector<std::string> describeStack(const Frame *stack);
void printStack(const char *tool, const Frame *stack);

constexpr size_t kMostFrames = 256;

} // namespace herald::tools
