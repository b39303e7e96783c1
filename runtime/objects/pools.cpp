// Each thread has one stack of autoreleased objects, and a pool is a depth in it.
//
// A returned object is first held aside. If the caller claims it in the very next call, it never
// enters the stack, and the claim stands in for a retain.
#include "objects/pools.h"

#include "objects/ownership.h"
#include "support/report.h"
#include "support/settings.h"

#include <pthread.h>

namespace herald {
namespace {

struct OldPoolStack {
  id *top;
  // The end, or null if every addition must take the slow path.
  id *limit;
  id *end;
  id *base;
  // Owned, and not yet in the stack.
  id returned;
  uintptr_t expectedClaimSite;
  // Tells this thread's tokens from others'.
  uintptr_t threadTag;
  size_t reportedDepth;

  size_t depth() const { return top - base; }
  size_t capacity() const { return end - base; }
};

constinit thread_local OldPoolStack stack{};
constinit std::atomic<const ForeignPools *> foreignPools = nullptr;
constinit std::atomic<bool> hasPushedReusablePool = false;

// A token is the thread's tag, a depth, and these bits.
constexpr uintptr_t kIsToken = 1;
constexpr uintptr_t kIsReusable = 2;
constexpr unsigned kDepthShift = 2;
constexpr unsigned kTagShift = 40;
constexpr uintptr_t kTagMask = ~uintptr_t{0} << kTagShift;

// A pool that can be popped only once starts with this entry, which proves that it is open.
constexpr id kBoundary = nullptr;

// On both CPUs clang puts a marker and the claiming call in the 8 bytes after a call.
constexpr uintptr_t kClaimDistance = 8;

constexpr size_t kFirstCapacity = 512;
constexpr size_t kLargestIdleCapacity = size_t{128} * 1024;

void resize(size_t capacity) {
  size_t depth = stack.depth();
  size_t size = capacity * sizeof(id);
  stack.base =
      static_cast<id *>(orOutOfMemory(realloc(static_cast<void *>(stack.base), size), size));
  stack.top = stack.base + depth;
  stack.end = stack.base + capacity;
  stack.limit = isOn(settings.missingPools) ? nullptr : stack.end;
}

[[gnu::noinline]] void autoreleaseUnclaimed() {
  objc_autorelease(std::exchange(stack.returned, nullptr));
}

inline void settleReturnedObject() {
  while (UNLIKELY(stack.returned))
    autoreleaseUnclaimed();
}

// A -dealloc may autorelease more, and so move the stack.
void drainTo(size_t depth) {
  for (settleReturnedObject(); stack.depth() > depth; settleReturnedObject())
    release(*--stack.top);
}

// Runs as a pthread key's destructor. If a later one uses a pool again, so does this.
void drainAtThreadExit(void *) {
  drainTo(0);
  free(static_cast<void *>(stack.base));
  stack = {};
}

void startStack() {
  static constinit pthread_once_t once = PTHREAD_ONCE_INIT;
  static constinit pthread_key_t key;
  static constinit std::atomic<uintptr_t> threadsSeen = 0;
  pthread_once(&once, [] {
    if (pthread_key_create(&key, drainAtThreadExit) != 0)
      fatal("cannot make autorelease pools: the program has used up every pthread key.");
  });
  pthread_setspecific(key, &stack);
  stack.threadTag = threadsSeen.fetch_add(1, std::memory_order_relaxed) << kTagShift;
  resize(kFirstCapacity);
}

// Returns the pools to use instead, or null when there is room for an entry.
[[gnu::noinline]] const ForeignPools *makeRoom() {
  const ForeignPools *foreign = foreignPools.load(std::memory_order_relaxed);
  if (stack.base)
    resize(2 * stack.capacity());
  else if (foreign)
    return foreign;
  else
    startStack();
  return nullptr;
}

inline const ForeignPools *prepareToAdd() {
  settleReturnedObject();
  return UNLIKELY(stack.top == stack.end) ? makeRoom() : nullptr;
}

// A reusable pool leaves no trace in the stack, so its absence cannot be seen.
void checkForPool(id object) {
  if (!processDialect().packsIsa || std::find(stack.base, stack.top, kBoundary) != stack.top)
    return;
  report("%s object %p was autoreleased with no pool, and so lasts until its thread ends. Put the "
         "code inside @autoreleasepool.",
         object_getClassName(object), static_cast<void *>(object));
  stopIfFatal(settings.missingPools, "OBJC_DEBUG_MISSING_POOLS");
}

void reportPeak() {
  if (stack.depth() > stack.reportedDepth)
    report("POOLS: a new peak of %zu entries on this thread", stack.reportedDepth = stack.depth());
}

[[gnu::noinline]] id addSlowly(id object) {
  if (const ForeignPools *foreign = prepareToAdd()) {
    foreign->add(object);
    return object;
  }
  if (isOn(settings.missingPools))
    checkForPool(object);
  return *stack.top++ = object;
}

inline id add(id object) {
  if (UNLIKELY(std::greater_equal()(stack.top, stack.limit) || stack.returned))
    return addSlowly(object);
  return *stack.top++ = object;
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

inline id offerToCaller(id object, void *returnAddress) {
  if (isTaggedOrNil(object))
    return object;
  // A first message must start +initialize now, and a thread must have arranged its last drain.
  if (UNLIKELY(!(Instance(object).flags & kInitialized) || (!stack.base && makeRoom())))
    return autoreleaseSlowly(object);
  // A stack block may be gone by the time that anyone looks at it again.
  if (UNLIKELY((Instance(object).flags & (kBlock | kImmortal)) == (kBlock | kImmortal)))
    return object;
  settleReturnedObject();
  stack.expectedClaimSite = reinterpret_cast<uintptr_t>(returnAddress) + kClaimDistance;
  return stack.returned = object;
}

inline bool claim(id object, void *returnAddress) {
  if (stack.returned != object ||
      stack.expectedClaimSite != reinterpret_cast<uintptr_t>(returnAddress))
    return false;
  stack.returned = nullptr;
  return true;
}

[[noreturn]] void reportBadToken(void *token) {
  fatal("cannot pop autorelease pool %p: it is not open on this thread. Pop each pool once, inner "
        "ones first, on the thread that pushed it.",
        token);
}

} // namespace

void useForeignPools(const ForeignPools &pools) {
  foreignPools.store(&pools, std::memory_order_relaxed);
  if (stack.depth() == 0)
    drainAtThreadExit(nullptr);
}

bool hasUsedPools() {
  return hasPushedReusablePool.load(std::memory_order_relaxed) ||
         foreignPools.load(std::memory_order_relaxed);
}

} // namespace herald

using namespace herald;

void *objc_autoreleasePoolPush() {
  if (const ForeignPools *foreign = prepareToAdd())
    return foreign->push();
  uintptr_t token = stack.threadTag | stack.depth() << kDepthShift | kIsToken;
  if (!!processDialect().packsIsa) {
    *stack.top++ = kBoundary;
    return reinterpret_cast<void *>(token);
  }
  if (UNLIKELY(!hasPushedReusablePool.load(std::memory_order_relaxed)))
    hasPushedReusablePool.store(true, std::memory_order_relaxed);
  return reinterpret_cast<void *>(token | kIsReusable);
}

void objc_autoreleasePoolPop(void *token) {
  auto bits = reinterpret_cast<uintptr_t>(token);
  size_t depth = (bits & ~kTagMask) >> kDepthShift;
  bool isOurs = (bits & (kTagMask | kIsToken)) == (stack.threadTag | kIsToken);
  if (bits & kIsToken ? bits & kIsReusable : !processDialect().packsIsa) {
    const ForeignPools *foreign = foreignPools.load(std::memory_order_relaxed);
    if (UNLIKELY(foreign && !(bits & kIsToken)))
      foreign->pop(token);
    if (!isOurs)
      return;
  } else if (UNLIKELY(!isOurs || depth >= stack.depth() || stack.base[depth] != kBoundary)) {
    reportBadToken(token);
  }

  if (isOn(settings.printPools))
    reportPeak();
  drainTo(depth);
  if (UNLIKELY(stack.capacity() > kLargestIdleCapacity && stack.depth() < stack.capacity() / 4))
    resize(std::max(kLargestIdleCapacity, 2 * stack.depth()));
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
  return claim(object, __builtin_return_address(0)) ? object : retain(object);
}
EXPORT_ALIAS(objc_claimAutoreleasedReturnValue, objc_retainAutoreleasedReturnValue);

id objc_unsafeClaimAutoreleasedReturnValue(id object) {
  if (claim(object, __builtin_return_address(0)))
    release(object);
  return object;
}

unsigned long objc_arc_autorelease_count_for_object_np(id object) {
  settleReturnedObject();
  return std::count(stack.base, stack.top, object);
}

unsigned long objc_arc_autorelease_count_np() {
  size_t boundaries = objc_arc_autorelease_count_for_object_np(kBoundary);
  return stack.depth() - boundaries;
}
