// imp_implementationWithBlock. A region is a span of identical trampolines, then a span with the
// block of each. The first is filled and made executable once; only the second is written again.
#include "support/abi.h"
#include "support/containers.h"
#include "support/locks.h"
#include "support/report.h"

#include <Block_private.h>
#include <cerrno>
#include <cstring>
#include <objc/runtime.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

extern "C" [[gnu::visibility("hidden")]] const char _herald_blockTrampoline[TRAMPOLINE_SIZE];
extern "C" [[gnu::visibility("hidden")]] const char _herald_blockTrampolineStret[TRAMPOLINE_SIZE];

namespace herald {
namespace {

struct Kind {
  const char *code;
  Vector<char *> unused;
};

struct InUse {
  id block;
  Kind *kind;
};

constinit Kind plainKind GUARDED_BY(modelLock){_herald_blockTrampoline, {}};
constinit Kind stretKind GUARDED_BY(modelLock){_herald_blockTrampolineStret, {}};
// Leak checkers do not search the regions, so they find the blocks here.
constinit Lazy<Map<const void *, InUse>> inUse GUARDED_BY(modelLock);

id &blockSlotOf(char *trampoline) { return *reinterpret_cast<id *>(trampoline + TRAMPOLINE_SPAN); }

// Replaces the span with an executable copy that was never writable in this process, for a system
// that forbids making written memory executable. It returns false, with errno set, if it cannot.
bool remapFromFile(char *code) {
  int file = memfd_create("herald-trampolines", MFD_CLOEXEC);
  if (file < 0)
    return false;
  // The caller holds a lock, so the thread must not be cancelled in write or close.
  int cancellation = 0;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
  bool isMapped = write(file, code, TRAMPOLINE_SPAN) == TRAMPOLINE_SPAN &&
                  mmap(code, TRAMPOLINE_SPAN, PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_FIXED, file,
                       0) != MAP_FAILED;
  close(file);
  pthread_setcancelstate(cancellation, nullptr);
  return isMapped;
}

void addRegion(Kind &kind) REQUIRES(modelLock) {
  auto *code =
      static_cast<char *>(mmap(nullptr, size_t{2} * TRAMPOLINE_SPAN, PROT_READ | PROT_WRITE,
                               MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  if (code == MAP_FAILED)
    reportOutOfMemory(size_t{2} * TRAMPOLINE_SPAN);
  for (char *slot = code + TRAMPOLINE_SPAN; slot != code;) {
    slot -= TRAMPOLINE_SIZE;
    memcpy(slot, kind.code, TRAMPOLINE_SIZE);
    kind.unused.push_back(slot);
  }
  __builtin___clear_cache(code, code + TRAMPOLINE_SPAN);
  if (mprotect(code, TRAMPOLINE_SPAN, PROT_READ | PROT_EXEC) != 0 && !remapFromFile(code))
    fatal("imp_implementationWithBlock cannot make its trampolines executable: %s. The system's "
          "security policy must allow either mprotect with PROT_EXEC, or memfd_create.",
          strerror(errno));
}

} // namespace
} // namespace herald

using namespace herald;

IMP imp_implementationWithBlock(id block) {
  if (!block)
    return nullptr;
  block = static_cast<id>(_Block_copy(block));
  LockGuard guard(modelLock);
  Kind &kind = _Block_use_stret(block) ? stretKind : plainKind;
  if (kind.unused.empty())
    addRegion(kind);
  char *trampoline = kind.unused.back();
  kind.unused.pop_back();
  blockSlotOf(trampoline) = block;
  inUse->emplace(trampoline, InUse{block, &kind});
  return reinterpret_cast<IMP>(trampoline);
}

id imp_getBlock(IMP imp) {
  LockGuard guard(modelLock);
  auto entry = inUse->find(reinterpret_cast<void *>(imp));
  return entry == inUse->end() ? nullptr : entry->second.block;
}

BOOL imp_removeBlock(IMP imp) {
  auto *trampoline = reinterpret_cast<char *>(imp);
  id block = nullptr;
  {
    LockGuard guard(modelLock);
    auto entry = inUse->find(trampoline);
    if (entry == inUse->end())
      return NO;
    block = std::exchange(blockSlotOf(trampoline), nullptr);
    entry->second.kind->unused.push_back(trampoline);
    inUse->erase(entry);
  }
  _Block_release(block);
  return YES;
}
