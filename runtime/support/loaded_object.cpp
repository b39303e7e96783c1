#include "support/loaded_object.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <dlfcn.h>

namespace herald {

std::optional<LoadedObject> LoadedObject::containing(const void *address) {
  std::optional<LoadedObject> found;
  forEach([&](const LoadedObject &object) {
    if (object.segmentContaining(address))
      found = object;
    return found.has_value();
  });
  return found;
}

const char *LoadedObject::pathContaining(const void *address) {
  std::optional<LoadedObject> object = containing(address);
  return object ? object->path() : "no image";
}

// The linker leaves the executable nameless; dladdr calls it this too.
const char *LoadedObject::path() const { return *path_ ? path_ : program_invocation_name; }

const void *LoadedObject::header() const {
  for (const auto &segment : segments_)
    if (segment.p_type == PT_LOAD)
      return startOf(segment) - segment.p_offset;
  return nullptr;
}

const ElfW(Phdr) * LoadedObject::segmentContaining(const void *address) const {
  for (const auto &segment : segments_) {
    uintptr_t offset = reinterpret_cast<uintptr_t>(address) - bias_ - segment.p_vaddr;
    if (segment.p_type == PT_LOAD && offset < segment.p_memsz)
      return &segment;
  }
  return nullptr;
}

std::pair<std::span<const ElfW(Dyn)>, std::string_view> LoadedObject::dynamicSection() const {
  auto dynamic = std::ranges::find(segments_, PT_DYNAMIC, &ElfW(Phdr)::p_type);
  if (dynamic == segments_.end())
    return {};
  const auto *entries = reinterpret_cast<const ElfW(Dyn) *>(startOf(*dynamic));
  const char *strings = nullptr;
  size_t stringsSize = 0;
  size_t count = 0;
  for (; entries[count].d_tag != DT_NULL; ++count) {
    const auto &entry = entries[count];
    // The linker relocates this entry if it can write to it.
    if (entry.d_tag == DT_STRTAB)
      strings =
          reinterpret_cast<const char *>(entry.d_un.d_ptr + (dynamic->p_flags & PF_W ? 0 : bias_));
    else if (entry.d_tag == DT_STRSZ)
      stringsSize = entry.d_un.d_val;
  }
  return {{entries, count}, {strings, stringsSize}};
}

bool LoadedObject::namesSymbol(const char *name) const {
  std::string_view strings = dynamicSection().second;
  return !strings.empty() && memmem(strings.data(), strings.size(), name, strlen(name) + 1);
}

bool LoadedObject::needs(const LoadedObject &other) const {
  auto [entries, strings] = dynamicSection();
  return !other.isExecutable() && std::ranges::any_of(entries, [&](const ElfW(Dyn) & entry) {
    return entry.d_tag == DT_NEEDED &&
           strcmp(basename(&strings[entry.d_un.d_val]), basename(other.path_)) == 0;
  });
}

void LoadedObject::pin() const {
  if (*path_)
    openLibrary(path_, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

void *openLibrary(const char *path, int mode) {
  auto *open = reinterpret_cast<decltype(&dlopen)>(dlsym(RTLD_DEFAULT, "dlopen"));
  return open ? open(path, mode) : nullptr;
}

} // namespace herald
