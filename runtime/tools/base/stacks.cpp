#include "tools/base/stacks.h"

#include "tools/base/private_heap.h"
#include "tools/base/symbols.h"

#include <algorithm>
#include <gnu/libc-version.h>
#include <sys/auxv.h>
#include <unwind.h>

namespace herald::tools {
namespace {

constexpr size_t kCapacity = size_t{4} << 20;
constexpr unsigned kBucketBits = 18;

constinit Frame *frames = nullptr;
constinit std::atomic<size_t> frameCount = 0;
constinit std::atomic<Frame *> *buckets = nullptr;
constinit Range runtimeCode{}, toolsCode{}, libcCode{};
constinit uintptr_t entryPoint = 0;

// Finds or adds the frame. Threads that race may each add it, which does no harm. Once the tree is
// full, a stack ends at the last frame that it has.
Frame *frameFor(uintptr_t address, Frame *caller) {
  auto &bucket =
      buckets[(address * 31 + addressOf(caller)) * 0x9E3779B97F4A7C15 >> (64 - kBucketBits)];
  for (Frame *frame = bucket; frame; frame = frame->nextInBucket)
    if (frame->address == address && frame->caller == caller)
      return frame;
  size_t index = frameCount++;
  if (index >= kCapacity)
    return caller;
  Frame *frame = &frames[index];
  frame->address = address;
  frame->caller = caller;
  while (!bucket.compare_exchange_weak(frame->nextInBucket, frame))
    continue;
  return frame;
}

// Takes the stack from the frame that a signal has interrupted, or else without the runtime's
// frames.
Stack takeStack(size_t mostFrames, bool isFromSignal, Range unsafeCode) {
  uintptr_t addresses[kMostFrames];
  size_t count = 0;
  auto visit = [&](_Unwind_Context *frame) {
    if (count && _Unwind_GetRegionStart(frame) == entryPoint)
      return _URC_END_OF_STACK;
    int wasInterrupted = 0;
    uintptr_t next = _Unwind_GetIPInfo(frame, &wasInterrupted);
    uintptr_t address = wasInterrupted ? next : next - 1;
    if (bool isPastHandler = count || wasInterrupted;
        isPastHandler && unsafeCode.contains(address)) {
      addresses[count++] = unsafeCode.begin;
      return _URC_END_OF_STACK;
    }
    bool isWanted = isFromSignal ? count || wasInterrupted : !runtimeCode.contains(address);
    if (next && isWanted && (wasInterrupted || !toolsCode.contains(address)))
      addresses[count++] = address;
    return count < mostFrames ? _URC_NO_REASON : _URC_END_OF_STACK;
  };
  _Unwind_Backtrace([](_Unwind_Context *frame,
                       void *context) { return (*static_cast<decltype(visit) *>(context))(frame); },
                    &visit);
  // The code that starts a program or a thread says nothing.
  while (count > 1 && libcCode.contains(addresses[count - 1]))
    --count;
  Stack stack = nullptr;
  while (count > 0)
    stack = frameFor(addresses[--count], stack);
  return stack;
}

} // namespace

void startStacks() {
  frames = static_cast<Frame *>(mapPrivateMemory(kCapacity * sizeof(Frame)));
  buckets = static_cast<std::atomic<Frame *> *>(mapPrivateMemory(sizeof *buckets << kBucketBits));
  runtimeCode = imageAround(runtime);
  toolsCode = imageAround(&toolsCode);
  libcCode = imageAround(gnu_get_libc_version());
  entryPoint = getauxval(AT_ENTRY);
}

Stack stackOfCaller(size_t mostFrames) { return takeStack(mostFrames, false, {}); }

Stack interruptedStack(Range unsafeCode) { return takeStack(kMostFrames, true, unsafeCode); }

Stack stackOfOneFrame(uintptr_t address) { return frameFor(address, nullptr); }

std::span<Frame> allFrames() { return {frames, std::min(frameCount.load(), kCapacity)}; }

std::vector<std::string> describeStack(const Frame *stack) {
  std::vector<std::string> lines;
  for (size_t number = 0; stack; stack = stack->caller, ++number) {
    const Symbol &symbol = symbolAt(stack->address);
    for (const SourcePlace &place : symbol.inlined)
      lines.push_back(format("  #%-2zu %s at %s:%d (inlined)", number, place.function.c_str(),
                             place.file.c_str(), place.line));
    lines.push_back(format("  #%-2zu %s", number, symbol.describe().c_str()));
    size_t repeats = 0;
    for (; stack->caller && stack->caller->address == stack->address; stack = stack->caller)
      ++repeats;
    if (repeats)
      lines.push_back("      and the same " + counted(repeats, "more time"));
    number += repeats;
  }
  return lines;
}

void printStack(const char *tool, const Frame *stack) {
  for (const std::string &line : describeStack(stack))
    say(tool, line);
}

} // namespace herald::tools
