// OBJC_TRACE_MESSAGES and OBJC_PROFILE_MESSAGES.
#include "dispatch/observers.h"
#include "model/class_table.h"
#include "model/hierarchy.h"
#include "model/object.h"
#include "support/report.h"
#include "support/tally.h"

#include <cstdio>
#include <fnmatch.h>
#include <unistd.h>
#include <unwind.h>

namespace herald {
namespace {

constexpr size_t kRowsShown = 20;

// A title is the text -[Class selector].
struct Title {
  Title(Class cls, SEL key) {
    snprintf(text, sizeof text, "%c[%s %s]", signOf(cls), nameOf(cls), nameOf(key));
  }
  char text[512];
};

// Says whether the title fits the pattern, whose brackets stand for themselves.
bool matches(const char *pattern, const char *title) {
  if (!strpbrk(pattern, "*?"))
    return strstr(title, pattern) != nullptr;
  Vector<char> escaped;
  for (char character : std::string_view(pattern, strlen(pattern) + 1)) {
    if (character == '[')
      escaped.push_back('\\');
    escaped.push_back(character);
  }
  return fnmatch(escaped.data(), title, 0) == 0;
}

constinit Tally calls GUARDED_BY(modelLock);

void reportCaches() REQUIRES(modelLock) {
  Vector<Class> classes;
  forEachRealizedClass([&](Class cls) {
    if (cls->cache.capacity())
      classes.push_back(cls);
  });
  std::ranges::sort(classes, std::greater(),
                    [](Class cls) UNCHECKED_LOCKING { return cls->data().cacheEvents.misses; });
  report("PROFILE: %10s %8s %8s %8s  %s", "misses", "growths", "flushes", "buckets", "cache");
  for (Class cls : std::span(classes).first(std::min(classes.size(), kRowsShown))) {
    auto [misses, growths, flushes] = cls->data().cacheEvents;
    report("PROFILE: %10u %8u %8u %8u  %c%s", misses, growths, flushes, cls->cache.capacity(),
           signOf(cls), nameOf(cls));
  }
}

void reportProfile(void *) {
  LockGuard guard(modelLock);
  report("PROFILE: %10s %8s  %s", "sends", "share", "method");
  auto total = static_cast<double>(calls.total());
  for (auto [title, count] : calls.largest(kRowsShown))
    report("PROFILE: %10zu %7.1f%%  %s", count, 100 * static_cast<double>(count) / total, title);
  reportCaches();
}

constinit Lazy<Set<uintptr_t>> tracedCode GUARDED_BY(modelLock);

// Counts the methods on this thread's stack that the trace has shown. Asking the unwinder leaves
// their returns alone, so exceptions and longjmp need no care.
int nestingDepth() {
  constexpr size_t kMostFrames = 256;
  Vector<uintptr_t> functions;
  _Unwind_Backtrace(
      [](_Unwind_Context *frame, void *context) {
        auto &found = *static_cast<Vector<uintptr_t> *>(context);
        // The frame beyond the last has no address, and still names the last one's function.
        if (_Unwind_GetIP(frame))
          found.push_back(_Unwind_GetRegionStart(frame));
        return found.size() < kMostFrames ? _URC_NO_REASON : _URC_END_OF_STACK;
      },
      &functions);
  LockGuard guard(modelLock);
  return std::ranges::count_if(functions, [](uintptr_t function) UNCHECKED_LOCKING {
    return tracedCode->contains(function);
  });
}

void traceSend(id receiver, Class cls, SEL key, Method method) {
  report("TRACE: thread %d %*s%s <%s %p>", gettid(), 2 * nestingDepth(), "", Title(cls, key).text,
         describe(visibleClassOf(receiver)), static_cast<void *>(receiver));
  LockGuard guard(modelLock);
  if (method)
    tracedCode->insert(reinterpret_cast<uintptr_t>(method->code()));
}

void profileSend(Class owner, SEL key) {
  Title title(owner, key);
  LockGuard guard(modelLock);
  if (calls.total() == 0)
    runAtExit(reportProfile);
  calls.add(title.text);
}

} // namespace

bool isTraced(Class cls, SEL key) {
  return !*settings.trace || matches(settings.trace, Title(cls, key).text);
}

void observeSend(id receiver, Class cls, SEL key) {
  Method method = findMethod(cls, key);
  Class owner = method ? method->owner : cls;
  // Acquire: pairs with instrumentObjcMessageSends, which has opened the log's file by then.
  if (sendLogIsOn.load(std::memory_order_acquire))
    logSend(cls, owner, key);
  if (settings.trace && isTraced(cls, key))
    traceSend(receiver, cls, key, method);
  if (isOn(settings.profile))
    profileSend(owner, key);
}

} // namespace herald
