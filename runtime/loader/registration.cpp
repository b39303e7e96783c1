#include "loader/registration.h"

#include "asm/cpu_features.h"
#include "dispatch/initialize.h"
#include "loader/tools.h"
#include "model/image.h"
#include "model/object.h"
#include "objects/disposal.h"
#include "objects/pins.h"
#include "objects/synchronized.h"
#include "support/name.h"
#include "support/report.h"
#include "support/settings.h"

#include <algorithm>
#include <dlfcn.h>

extern "C" [[gnu::visibility("hidden")]] herald::ImageRecord _herald_headerRecord;
// pthread_atfork calls this. That function is linked in from an archive that lacks CET and BTI
// marks.
HERALD_EXPORT int __register_atfork(void (*prepare)(), void (*parent)(), void (*child)(),
                                    void *image);
HERALD_EXPORT void _herald_registerImage(herald::ImageRecord *record);

namespace herald {
namespace {

constinit bool hasStarted GUARDED_BY(loaderLock) = false;

void recoverInChild() UNCHECKED_LOCKING {
  abandonOtherThreadsInitializers();
  abandonOtherThreadsMonitors();
  Pin::abandonOtherThreads();
  abandonDeferredDisposals();
  unlockEverything();
}

void prepareForFirstImage() {
  readSettings();
  detectMemoryChecker();
  // Its fork handlers come first, so that fork takes its locks after the runtime's.
  startTools();
  Name::speedUpComparisons();
  detectCpuFeatures();
  startTaggedPointers();
  internCommonSelectors();
  recordReader.start();
  __register_atfork(lockEverything, unlockEverything, recoverInChild, nullptr);
}

template <typename Action> void forEachRecordIn(const LoadedObject &object, Action action) {
  for (const auto &segment : object.segments()) {
    if (segment.p_type != PT_NOTE)
      continue;
    // Not the segment's alignment: mold gives all notes one segment, with the greatest of theirs.
    constexpr size_t alignment = alignof(ElfW(Nhdr));
    const char *notes = object.startOf(segment);
    for (size_t offset = 0; offset + sizeof(ElfW(Nhdr)) <= segment.p_memsz;) {
      const auto &note = *reinterpret_cast<const ElfW(Nhdr) *>(notes + offset);
      const char *owner = notes + offset + sizeof note;
      offset = roundUp(offset + sizeof note + note.n_namesz, alignment);
      const char *link = notes + offset;
      offset = roundUp(offset + note.n_descsz, alignment);
      if (note.n_type == HERALD_NOTE_TYPE && note.n_namesz == sizeof HERALD_NOTE_OWNER &&
          isSameText(owner, HERALD_NOTE_OWNER))
        action(*reinterpret_cast<ImageRecord *>(const_cast<char *>(link) +
                                                *reinterpret_cast<const int32_t *>(link)));
    }
  }
}

// Adds the image to those found, once. It can hold several records, all with the same bounds.
void noteImage(const LoadedObject &object, ImageRecord &record, Vector<FoundImage> &found) {
  if (record.version > HERALD_RECORD_VERSION)
    fatal("%s was linked with a later Herald (record version %lu; this one reads up to %d). Run it "
          "on that one, or link it again.",
          object.path(), record.version, HERALD_RECORD_VERSION);
  if (std::exchange(record.isMapped, true) || !recordReader.isWorthMapping({object, &record}))
    return;
  if (std::ranges::none_of(
          found, [&](const FoundImage &one) { return one.object.header() == object.header(); }))
    found.push_back({object, &record});
}

// Moves one image to the sorted ones, after the libraries that it needs.
void takeInDependencyOrder(Vector<FoundImage> &unsorted, size_t index, Vector<FoundImage> &sorted) {
  FoundImage image = unsorted[index];
  unsorted.erase(unsorted.begin() + static_cast<ptrdiff_t>(index));
  for (size_t other = unsorted.size(); other-- > 0;)
    if (other < unsorted.size() && image.object.needs(unsorted[other].object)) {
      takeInDependencyOrder(unsorted, other, sorted);
      other = unsorted.size();
    }
  sorted.push_back(image);
}

// Says whether the record's image is ready, since another thread's dlopen may be at work on it. The
// linker lets _dl_find_object see an image only when it is done.
bool isRelocated(ImageRecord &record) {
  dl_find_object found;
  return _dl_find_object(&record, &found) == 0;
}

// Maps every image that is not yet mapped, because one image's constructors may call into another
// whose own have not run.
void mapNewImages(const FoundImage &caller) {
  Vector<FoundImage> found;
  LoadedObject::forEach([&](const LoadedObject &object) {
    forEachRecordIn(object, [&](ImageRecord &record) {
      if (!record.isMapped && isRelocated(record))
        noteImage(object, record, found);
    });
    return false;
  });
  // Its note may have been stripped.
  noteImage(caller.object, *caller.record, found);

  Vector<FoundImage> sorted;
  while (!found.empty())
    takeInDependencyOrder(found, found.size() - 1, sorted);
  recordReader.map(sorted);
}

// Starts the runtime if need be, and maps the caller's image. At startup, a thread that calls
// dlopen can get here alongside the main one.
void prepareImages(const FoundImage &caller) {
  LockGuard guard(loaderLock);
  bool isFirst = !std::exchange(hasStarted, true);
  if (isFirst)
    prepareForFirstImage();
  if (!caller.record->isMapped)
    mapNewImages(caller);
  if (isFirst)
    recordReader.didMapFirstImages();
}

} // namespace

bool executableLoadsItself() {
  bool found = false;
  LoadedObject::forEach([&](const LoadedObject &executable) {
    found = executable.namesSymbol("__objc_load") || executable.namesSymbol("__objc_exec_class");
    return true;
  });
  return found;
}

void startRuntime() {
  {
    LockGuard guard(loaderLock);
    if (hasStarted)
      return;
  }
  _herald_registerImage(&_herald_headerRecord);
}

} // namespace herald

using namespace herald;

void _herald_registerImage(ImageRecord *record) {
  std::optional<LoadedObject> object = LoadedObject::containing(record);
  if (!object)
    fatal("the registration record at %p lies in no image.", static_cast<void *>(record));
  prepareImages({*object, record});
  // Relaxed: the probes read nothing through the gate, and work whichever value they see.
  if (record->gate)
    record->gate->store(openGate(), std::memory_order_relaxed);
  recordReader.load({*object, record});
}
