// The Objective-C of one format in one executable or shared library. Images are never unloaded.
#pragma once

#include "model/dialect.h"
#include "support/loaded_object.h"

namespace herald {

struct Image {
  LoadedObject object;
  const Format *format;
  // The dialect of the root classes that it defines.
  const Dialect *dialect;
  std::atomic<Image *> next = nullptr;
};

// Finds or adds the image.
Image &imageFor(const LoadedObject &object, const Format &format, const Dialect &dialect)
    EXCLUDES(modelLock);

bool hasImage(const LoadedObject &object, const Format &format);

// These two walk the images, oldest first, without a lock. Their acquires pair with imageFor().
const Image *firstImage();
inline const Image *nextImage(const Image *image) {
  return image->next.load(std::memory_order_acquire);
}

// Calls the functions of objc_addLoadImageFunc for the images that they have not seen.
void announceImages() EXCLUDES(modelLock);

} // namespace herald
