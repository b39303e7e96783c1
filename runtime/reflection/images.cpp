// Which image a class is in, and which classes an image has.
#include "model/hierarchy.h"
#include "model/image.h"
#include "model/realize.h"
#include "reflection/copied_list.h"
#include "reflection/hook.h"
#include "support/initialized.h"

#include <Block_private.h>
#include <dlfcn.h>

namespace herald {
namespace {

// Gives the path of the image that holds the class's record. It is the last of the hooks.
BOOL nameImageOfRecord(Class cls, const char **outPath) {
  const Image *image = realize(cls).image;
  giveResult(outPath, image ? image->object.path() : nullptr);
  return image != nullptr;
}

constinit ChainedHook<objc_hook_getImageName> imageNameHook{nameImageOfRecord};

// Returns a copied list of convert(cls) for each class of the image with this path.
template <typename Convert>
auto *copyClassesOfImage(const char *path, unsigned *outCount, Convert convert) {
  Vector<std::invoke_result_t<Convert, Class>> items;
  if (path)
    for (const ListedClass &listed : listClasses())
      if (listed.image && strcmp(listed.image->object.path(), path) == 0)
        items.push_back(convert(listed.cls));
  return copyList(items, outCount);
}

// Returns the ELF header of the image that a caller of objc_enumerateClasses means.
const void *headerOf(const void *image, const void *callSite) {
  std::optional<LoadedObject> object = LoadedObject::containing(image ? image : callSite);
  link_map *map = nullptr;
  // The handles of the executable and its libraries lie in the dynamic linker's own image.
  bool isHandle = image && (!object || object->header() != image);
  if (isHandle &&
      dlinfo(const_cast<void *>(image), RTLD_DI_LINKMAP, static_cast<void *>(&map)) == 0)
    object = LoadedObject::containing(map->l_ld);
  return object ? object->header() : nullptr;
}

bool conformsOrInherits(Class cls, Protocol *protocol) {
  return findAncestor(cls,
                      [protocol](Class one) { return class_conformsToProtocol(one, protocol); });
}

} // namespace
} // namespace herald

using namespace herald;

const char *class_getImageName(Class cls) {
  const char *path = nullptr;
  return cls && imageNameHook.get()(cls, &path) ? path : nullptr;
}

void objc_setHook_getImageName(objc_hook_getImageName hook, objc_hook_getImageName *outPrevious) {
  imageNameHook.set(hook, outPrevious);
}

const char **objc_copyImageNames(unsigned *outCount) {
  Vector<const char *> paths;
  // An object with code of two ABIs is two images.
  for (const Image *image = firstImage(); image; image = nextImage(image))
    if (std::ranges::find(paths, image->object.path()) == paths.end())
      paths.push_back(image->object.path());
  return copyList(paths, outCount);
}

const char **objc_copyClassNamesForImage(const char *path, unsigned *outCount) {
  return copyClassesOfImage(path, outCount, class_getName);
}

Class *objc_copyClassesForImage(const char *path, unsigned *outCount) {
  return copyClassesOfImage(path, outCount, [](Class cls) { return cls; });
}

void objc_enumerateClasses(const void *image, const char *namePrefix, Protocol *conformingTo,
                           Class subclassing, void *block) {
  bool wantsDynamic = image == OBJC_DYNAMIC_CLASSES;
  const void *header = wantsDynamic ? nullptr : headerOf(image, __builtin_return_address(0));
  auto *invoke =
      reinterpret_cast<void (*)(void *, Class, BOOL *)>(static_cast<Block_layout *>(block)->invoke);
  BOOL stop = NO;
  for (const auto &[cls, owner] : listClasses()) {
    if (owner ? owner->object.header() != header : !wantsDynamic)
      continue;
    if (namePrefix && !std::string_view(class_getName(cls)).starts_with(namePrefix))
      continue;
    if (subclassing && !isSubclass(cls->superclass(), subclassing))
      continue;
    if (conformingTo && !conformsOrInherits(cls, conformingTo))
      continue;
    invoke(block, cls, &stop);
    if (stop)
      return;
  }
}
