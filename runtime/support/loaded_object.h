// An executable or shared library, as the dynamic linker describes it.
//
// The searches and pin() take the linker's locks, so no runtime lock may be held across them. The
// exceptions are loaderLock across a search, and the way to a fatal error.
#pragma once

#include <link.h>
#include <optional>
#include <span>
#include <string_view>

namespace herald {

class LoadedObject {
public:
  explicit LoadedObject(const dl_phdr_info &info)
      : path_(info.dlpi_name), bias_(info.dlpi_addr), segments_(info.dlpi_phdr, info.dlpi_phnum) {}

  // Calls the action with each loaded object, until it returns true.
  template <typename Action> static void forEach(Action action) {
    dl_iterate_phdr(
        [](dl_phdr_info *info, size_t, void *context) -> int {
          return (*static_cast<Action *>(context))(LoadedObject(*info));
        },
        &action);
  }

  static std::optional<LoadedObject> containing(const void *address);
  // Returns the path of the object that holds the address, for a message.
  static const char *pathContaining(const void *address);

  const char *path() const;
  // The address of its ELF header, which identifies it.
  const void *header() const;
  std::span<const ElfW(Phdr)> segments() const { return segments_; }
  const char *startOf(const ElfW(Phdr) & segment) const {
    return reinterpret_cast<const char *>(bias_ + segment.p_vaddr);
  }
  // Returns the segment that holds the address, or null if this object has none.
  const ElfW(Phdr) * segmentContaining(const void *address) const;

  bool isExecutable() const { return !*path_; }
  // Says whether it imports or exports a symbol of this name.
  bool namesSymbol(const char *name) const;
  // Says whether it names the other as a library that it needs.
  bool needs(const LoadedObject &other) const;

  // Makes dlclose leave it in place: selectors, classes and methods cannot be taken back.
  // Only for its own constructor to call, since this would run that if it had not started.
  void pin() const;

private:
  // Returns the entries of its dynamic section and their strings. A static program has neither.
  std::pair<std::span<const ElfW(Dyn)>, std::string_view> dynamicSection() const;

  const char *path_;
  uintptr_t bias_;
  std::span<const ElfW(Phdr)> segments_;
};

// Calls dlopen without naming it, which would make the linker warn about every static program.
// There it gives null.
void *openLibrary(const char *path, int mode);

} // namespace herald
