// OBJC_TRACE_MESSAGES and OBJC_PROFILE_MESSAGES.
#include "dispatch/observers.h"
#include "model/hierarchy.h"
#include "support/report.h"
#include "support/tally.h"

#include <cstdio>
#include <fnmatch.h>
#include <unistd.h>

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

void traceSend(Class cls, SEL key) {
  Title title(cls, key);
  if (matches(settings.trace, title.text))
    report("TRACE: thread %d %s", gettid(), title.text);
}

void profileSend(Class owner, SEL key) {
  Title title(owner, key);
  LockGuard guard(modelLock);
  if (calls.total() == 0)
    runAtExit(reportProfile);
  calls.add(title.text);
}

} // namespace

void observeSend(Class cls, SEL key) {
  Method method = findMethod(cls, key);
  Class owner = method ? method->owner : cls;
  // Acquire: pairs with instrumentObjcMessageSends, which has opened the log's file by then.
  if (sendLogIsOn.load(std::memory_order_acquire))
    logSend(cls, owner, key);
  if (settings.trace)
    traceSend(cls, key);
  if (isOn(settings.profile))
    profileSend(owner, key);
}

} // namespace herald
