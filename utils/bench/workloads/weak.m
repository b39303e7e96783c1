// Weak references through the C functions, and in bulk.

#include "objects.h"

WORKLOAD(weakLoadByFunction) {
  id object = [Mortal new], weak;
  objc_initWeak(&weak, object);
  REPEAT {
    id loaded = objc_loadWeakRetained(&weak);
    CHECK(loaded == object);
    objc_release(loaded);
  }
  checkLastReleases(&object, 1);
  CHECK(objc_loadWeakRetained(&weak) == nil);
  objc_destroyWeak(&weak);
}

static void checkClearedAndDestroy(id *references, long count) {
  for (long i = 0; i < count; i++) {
    CHECK(objc_loadWeakRetained(&references[i]) == nil);
    objc_destroyWeak(&references[i]);
  }
}

WORKLOAD(weakLifeOfManyObjects) {
  long count = bench->operations = bench->size;
  id *objects = allocateArray(count, sizeof(id)), *references = allocateArray(count, sizeof(id));
  REPEAT {
    for (long i = 0; i < count; i++) {
      objects[i] = [[Plain alloc] init];
      CHECK(objc_initWeak(&references[i], objects[i]) == objects[i]);
    }
    for (long i = 0; i < count; i++)
      [objects[i] release];
    checkClearedAndDestroy(references, count);
  }
}

// Half of the references end before the object and half after: a runtime has a path for each.
WORKLOAD(manyWeakReferencesToOneObject) {
  long count = bench->operations = bench->size, half = count / 2;
  id *references = allocateArray(count, sizeof(id));
  REPEAT {
    id object = [[Plain alloc] init];
    for (long i = 0; i < count; i++)
      CHECK(objc_initWeak(&references[i], object) == object);
    for (long i = 0; i < half; i++)
      objc_destroyWeak(&references[i]);
    [object release];
    checkClearedAndDestroy(references + half, count - half);
  }
}
