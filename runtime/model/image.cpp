#include "model/image.h"

#include "support/report.h"
#include "support/settings.h"
#include "support/tool_interface.h"

namespace herald {
namespace {

struct Listener {
  objc_func_loadImage2 function;
  const std::atomic<Image *> *unseen;
};

constinit std::atomic<Image *> images = nullptr;
constinit Vector<Listener> listeners GUARDED_BY(modelLock);

// Tells one listener of one image. It returns false when every listener has seen every image.
bool announceOneImage() {
  objc_func_loadImage2 function = nullptr;
  const Image *image = nullptr;
  {
    LockGuard guard(modelLock);
    for (Listener &listener : listeners) {
      // Relaxed: links are stored under this lock.
      image = listener.unseen->load(std::memory_order_relaxed);
      if (image) {
        function = listener.function;
        listener.unseen = &image->next;
        break;
      }
    }
  }
  if (function)
    function(static_cast<const mach_header *>(image->object.header()), nullptr);
  return function != nullptr;
}

} // namespace

// Returns the link that holds the image, or the null one at the end of the list.
static std::atomic<Image *> &linkTo(const LoadedObject &object, const Format &format) {
  for (std::atomic<Image *> *link = &images;;) {
    // Acquire: pairs with the release in imageFor(), and shows the image. The callers' second loads
    // of the same link can then be relaxed.
    Image *image = link->load(std::memory_order_acquire);
    if (!image ||
        (image->object.segments().data() == object.segments().data() && image->format == &format))
      return *link;
    link = &image->next;
  }
}

Image &imageFor(const LoadedObject &object, const Format &format, const Dialect &dialect) {
  LockGuard guard(modelLock);
  std::atomic<Image *> &link = linkTo(object, format);
  if (!link.load(std::memory_order_relaxed)) {
    // Release: pairs with linkTo(), firstImage() and nextImage().
    link.store(create<Image>(object, &format, &dialect), std::memory_order_release);
    if (isOn(settings.printImages))
      report("IMAGES: loading %s (%s dialect)", object.path(), dialect.name);
  }
  return *link.load(std::memory_order_relaxed);
}

bool hasImage(const LoadedObject &object, const Format &format) {
  return linkTo(object, format).load(std::memory_order_relaxed) != nullptr;
}

// Acquire: pairs with the release in imageFor().
const Image *firstImage() { return images.load(std::memory_order_acquire); }

void announceImages() {
  tellTools(toolHooks.didLoadImages);
  while (announceOneImage()) {
  }
}

} // namespace herald

using namespace herald;

void objc_addLoadImageFunc2(objc_func_loadImage2 function) {
  {
    LockGuard guard(modelLock);
    listeners.push_back({function, &images});
  }
  announceImages();
}
// Its listeners ignore the second argument.
EXPORT_ALIAS(objc_addLoadImageFunc, objc_addLoadImageFunc2);
