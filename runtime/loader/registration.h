// Starting the runtime, and finding the images that hold a registration record.
#pragma once

#include "support/loaded_object.h"
#include "support/locks.h"

#define HERALD_RECORD_LAYOUT_ONLY
#include <objc/objc-registration.h>

namespace herald {

// The start of the record that <objc/objc-registration.h> emits. The bounds of lists follow it.
struct ImageRecord {
  uint64_t version;
  uint64_t isMapped;
  // This is null in the headers' record, which comes without first probes.
  std::atomic<uint64_t> *gate;
};

struct FoundImage {
  LoadedObject object;
  ImageRecord *record;
};

// What the loader needs of the ABI whose lists the records bound. All but the last function run
// under the loader lock.
struct RecordReader {
  // Runs once, before any image is mapped.
  void (*start)();
  // Says whether the record lists anything, and no other record of its image has been mapped.
  bool (*isWorthMapping)(const FoundImage &image);
  // Makes the images' selectors, protocols, classes and categories usable. Libraries come before
  // their users, whose categories then win.
  void (*map)(std::span<const FoundImage> images);
  void (*didMapFirstImages)();
  // Runs the +load methods of a mapped image, once however often it is called.
  void (*load)(const FoundImage &image);
};

// abi/apple/ defines this.
extern constinit const RecordReader recordReader;

// Starts the runtime. The library's own constructor does this, unless another image's comes first.
void startRuntime();

// Says whether the executable has a constructor that hands its own Objective-C to the runtime, in
// place of a registration record.
bool executableLoadsItself();

} // namespace herald
