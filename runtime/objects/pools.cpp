// Each thread has one stack of autoreleased objects, and a pool is a depth in it.
//
// A returned object is first held aside. If the caller claims it in the very next call, it never
// enters the stack, and the claim stands in for a retain.
#include "objects/pools.h"

#include "asm/claim_site.h"
#include "model/image.h"
#include "objects/ownership.h"
#include "support/report.h"
#include "support/settings.h"
#include "support/thread_state.h"

#include <algorithm>

namespace herald {
namespace {

constinit std::atomic<bool> isPoolPushed = false;

// A token is the thread's tag, a depth, and this bit, which no foreign pool's address has.
constexpr uintptr_t kIsToken = 1;
constexpr unsigned kDepthShift = 1;
constexpr unsigned kTagShift = 40;
constexpr uintptr_t kTagMask = ~uintptr_t{0} << kTagShift;

// Each pool starts with this entry, which proves that it is open.
constexpr id kBoundary = nullptr;

constexpr size_t kFirstCapacity = 512;
constexpr size_t kLargestIdleCapacity = size_t{128} * 1024;

// Returns the thread's stack. One that has no base yet may be shared, and must not be written.
PoolStack &currentStack() { return threadStatePointer->pools; }

size_t depthOf(const PoolStack &stack) { return stack.top - stack.base; }
size_t capacityOf(const PoolStack &stack) { return stack.end - stack.base; }

void resize(PoolStack &stack, size_t capacity) {
  size_t depth = depthOf(stack);
  size_t size = capacity * sizeof(id);
  stack.base =
      static_cast<id *>(orOutOfMemory(realloc(static_cast<void *>(stack.base), size), size));
  stack.top = stack.base + depth;
  stack.end = stack.base + capacity;
  stack.limit = isOn(settings.missingPools) ? nullptr : stack.end;
}

[[gnu::noinline]] void autoreleaseUnclaimed(PoolStack &stack) {
  objc_autorelease(std::exchange(stack.returned, nullptr));
}

inline void settleReturnedObject(PoolStack &stack) {
  while (UNLIKELY(stack.returned))
    autoreleaseUnclaimed(stack);
}

// Releases the entries above this depth. A -dealloc may autorelease more, and so move the stack.
// Each entry is wiped, since a leak checker would take it for a reference.
inline void drainTo(PoolStack &stack, size_t depth) {
  for (settleReturnedObject(stack); depthOf(stack) > depth; settleReturnedObject(stack))
    if (id object = std::exchange(*--stack.top, nullptr); object != kBoundary)
      release(object);
}

void drainAndFreeStack() {
  PoolStack &stack = currentStack();
  drainTo(stack, 0);
  free(static_cast<void *>(stack.base));
  stack = {};
}

void startStack() {
  static constinit std::atomic<uintptr_t> stacksMade = 0;
  ThreadState &thread = thisThread();
  thread.willEnd = drainAndFreeStack;
  thread.pools.tag = stacksMade.fetch_add(1, std::memory_order_relaxed) << kTagShift;
  resize(thread.pools, kFirstCapacity);
}

// Makes the current stack ready for one more entry, or returns the pools to use instead.
[[gnu::noinline]] const ForeignPools *makeRoom() {
  PoolStack &stack = currentStack();
  settleReturnedObject(stack);
  if (!stack.base) {
    if (const ForeignPools *foreign = processDialect().foreignPools())
      return foreign;
    startStack();
  } else if (stack.top == stack.end) {
    resize(stack, 2 * capacityOf(stack));
  }
  return nullptr;
}

inline bool hasRoom(const PoolStack &stack) {
  return LIKELY(std::less()(stack.top, stack.limit) && !stack.returned);
}

// Reports an autorelease with no pool. A pool that is used again after a pop has lost its boundary,
// so this cannot tell in a dialect that allows that.
void checkForPool(const PoolStack &stack, id object) {
  if (processDialect().reusesPools || std::find(stack.base, stack.top, kBoundary) != stack.top)
    return;
  report("%s object %p was autoreleased with no pool, and so lasts until its thread ends. Put the "
         "code inside @autoreleasepool.",
         nameOf(visibleClassOf(object)), static_cast<void *>(object));
  stopIfFatal(settings.missingPools, "OBJC_DEBUG_MISSING_POOLS");
}

void reportPeak(PoolStack &stack) {
  if (depthOf(stack) > stack.reportedDepth)
    report("POOLS: a new peak of %zu entries on this thread", stack.reportedDepth = depthOf(stack));
}

[[gnu::noinline]] id addSlowly(id object) {
  if (const ForeignPools *foreign = makeRoom()) {
    foreign->add(object);
    return object;
  }
  PoolStack &stack = currentStack();
  if (isOn(settings.missingPools))
    checkForPool(stack, object);
  return *stack.top++ = object;
}

inline id add(id object) {
  PoolStack &stack = currentStack();
  return hasRoom(stack) ? *stack.top++ = object : addSlowly(object);
}

[[gnu::noinline]] id autoreleaseSlowly(id object) {
  const Dialect &dialect = *realize(classOfUntagged(object)).dialect;
  return Instance(object).flags & kStockCounts ? _objc_rootAutorelease(object)
                                               : dialect.autorelease(object);
}

inline id autorelease(id object) {
  if (isTaggedOrNil(object))
    return object;
  if (UNLIKELY((Instance(object).flags & (kStockCounts | kImmortal)) != kStockCounts))
    return autoreleaseSlowly(object);
  return add(object);
}

inline id holdAside(PoolStack &stack, id object, const void *returnAddress) {
  stack.returnAddress = static_cast<const uint8_t *>(returnAddress);
  return stack.returned = object;
}

[[gnu::noinline]] id offerSlowly(id object, const void *returnAddress) {
  uint16_t flags = Instance(object).flags;
  // A first message must start +initialize now, and a thread must have arranged its last drain.
  if (!(flags & kInitialized) || makeRoom())
    return autoreleaseSlowly(object);
  // A stack block may be gone by the time that anyone looks at it again.
  if ((flags & (kBlock | kImmortal)) == (kBlock | kImmortal))
    return object;
  return holdAside(currentStack(), object, returnAddress);
}

inline id offerToCaller(id object, const void *returnAddress) {
  if (isTaggedOrNil(object))
    return object;
  PoolStack &stack = currentStack();
  if (UNLIKELY((Instance(object).flags & (kInitialized | kImmortal)) != kInitialized ||
               !stack.base || stack.returned))
    return offerSlowly(object, returnAddress);
  return holdAside(stack, object, returnAddress);
}

template <id kSelf(id), id kClaimed(id), id kUnclaimed(id)>
[[gnu::noinline]] id claimSlowly(id object, const uint8_t *site) {
  PoolStack &stack = currentStack();
  if (!object || !leadsToClaim(stack.returnAddress, site, reinterpret_cast<void *>(kSelf)))
    return kUnclaimed(object);
  if (uintptr_t callee = usualCallee(stack.returnAddress, site))
    stack.provenCallee = callee;
  stack.returned = nullptr;
  return kClaimed(object);
}

// Returns kClaimed(object) if the call just before this call of kSelf has handed the object over,
// and otherwise kUnclaimed(object).
template <id kSelf(id), id kClaimed(id), id kUnclaimed(id)>
[[gnu::always_inline]] inline id claim(id object, const void *returnAddress) {
  PoolStack &stack = currentStack();
  if (stack.returned != object)
    return kUnclaimed(object);
  const auto *site = static_cast<const uint8_t *>(returnAddress);
  uintptr_t callee = usualCallee(stack.returnAddress, site);
  if (UNLIKELY(!callee || callee != stack.provenCallee))
    return claimSlowly<kSelf, kClaimed, kUnclaimed>(object, site);
  stack.returned = nullptr;
  return kClaimed(object);
}

// These give the two claims' own addresses. Their public names may give an executable's PLT entry.
[[gnu::alias("objc_retainAutoreleasedReturnValue")]] id retainingClaim(id object);
[[gnu::alias("objc_unsafeClaimAutoreleasedReturnValue")]] id releasingClaim(id object);

inline id leaveAlone(id object) { return object; }

inline id releaseAndReturn(id object) {
  release(object);
  return object;
}

// Says whether the code at this address may use a pool again after popping it.
bool mayReusePools(const void *code) {
  bool reuses = processDialect().reusesPools;
  for (const Image *image = firstImage(); image && !reuses; image = nextImage(image))
    reuses = image->dialect->reusesPools && image->object.segmentContaining(code);
  return reuses;
}

// Pops a token that belongs to no open pool of this thread's stack.
[[gnu::noinline]] void popOther(void *token, bool isOurs, size_t depth, const void *caller) {
  const ForeignPools *foreign = processDialect().foreignPools();
  if (foreign && !(reinterpret_cast<uintptr_t>(token) & kIsToken))
    return foreign->pop(token);
  if (!mayReusePools(caller))
    fatal("cannot pop autorelease pool %p: it is not open on this thread. Pop each pool once, "
          "inner ones first, on the thread that pushed it.",
          token);
  if (isOurs || !token)
    drainTo(currentStack(), depth);
}

} // namespace

id autoreleaseReturnValue(id object, const void *returnAddress) {
  return offerToCaller(object, returnAddress);
}

void dropIdlePoolStack() {
  if (const PoolStack &stack = currentStack(); stack.base && depthOf(stack) == 0)
    drainAndFreeStack();
}

bool hasPushedPool() { return isPoolPushed.load(std::memory_order_relaxed); }

} // namespace herald

using namespace herald;

void *objc_autoreleasePoolPush() {
  if (const ForeignPools *foreign = hasRoom(currentStack()) ? nullptr : makeRoom())
    return foreign->push();
  if (UNLIKELY(!hasPushedPool()))
    isPoolPushed.store(true, std::memory_order_relaxed);
  PoolStack &stack = currentStack();
  uintptr_t token = stack.tag | depthOf(stack) << kDepthShift | kIsToken;
  *stack.top++ = kBoundary;
  return reinterpret_cast<void *>(token);
}

void objc_autoreleasePoolPop(void *token) {
  PoolStack &stack = currentStack();
  auto bits = reinterpret_cast<uintptr_t>(token);
  size_t depth = (bits & ~kTagMask) >> kDepthShift;
  bool isOurs = (bits & (kTagMask | kIsToken)) == (stack.tag | kIsToken);
  if (UNLIKELY(!isOurs || depth >= depthOf(stack) || stack.base[depth] != kBoundary)) {
    popOther(token, isOurs, depth, __builtin_return_address(0));
  } else {
    if (isOn(settings.printPools))
      reportPeak(stack);
    drainTo(stack, depth);
  }
  if (UNLIKELY(capacityOf(stack) > kLargestIdleCapacity && depthOf(stack) < capacityOf(stack) / 4))
    resize(stack, std::max(kLargestIdleCapacity, 2 * depthOf(stack)));
}

id objc_autorelease(id object) { return autorelease(object); }

id _objc_rootAutorelease(id object) {
  return isTaggedOrNil(object) || Instance(object).flags & kImmortal ? object : add(object);
}

id objc_retainAutorelease(id object) { return autorelease(retain(object)); }
EXPORT_ALIAS(objc_retain_autorelease, objc_retainAutorelease);

id objc_autoreleaseReturnValue(id object) {
  return offerToCaller(object, __builtin_return_address(0));
}

id objc_retainAutoreleaseReturnValue(id object) {
  return offerToCaller(retain(object), __builtin_return_address(0));
}

id objc_retainAutoreleasedReturnValue(id object) {
  return claim<retainingClaim, leaveAlone, retain>(object, __builtin_return_address(0));
}
EXPORT_ALIAS(objc_claimAutoreleasedReturnValue, objc_retainAutoreleasedReturnValue);

id objc_unsafeClaimAutoreleasedReturnValue(id object) {
  return claim<releasingClaim, releaseAndReturn, leaveAlone>(object, __builtin_return_address(0));
}

unsigned long objc_arc_autorelease_count_for_object_np(id object) {
  PoolStack &stack = currentStack();
  settleReturnedObject(stack);
  return object == kBoundary ? 0 : std::count(stack.base, stack.top, object);
}

unsigned long objc_arc_autorelease_count_np() {
  PoolStack &stack = currentStack();
  settleReturnedObject(stack);
  return depthOf(stack) - std::count(stack.base, stack.top, kBoundary);
}
