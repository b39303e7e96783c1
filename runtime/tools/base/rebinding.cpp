#include "tools/base/rebinding.h"

#include "tools/base/symbols.h"

#include <cstring>
#include <link.h>
#include <span>
#include <sys/mman.h>
#include <unistd.h>

extern "C" int __real_dl_iterate_phdr(int (*visit)(dl_phdr_info *, size_t, void *), void *context);

namespace herald::tools {
namespace {

#ifdef __x86_64__
constexpr unsigned kCallSlot = R_X86_64_JUMP_SLOT, kAddressSlot = R_X86_64_GLOB_DAT,
                   kVariable = R_X86_64_64;
#else
constexpr unsigned kCallSlot = R_AARCH64_JUMP_SLOT, kAddressSlot = R_AARCH64_GLOB_DAT,
                   kVariable = R_AARCH64_ABS64;
#endif

struct Rebinding {
  const char *name;
  const void *original, *replacement;
};

// This is complete before the first image is changed.
std::vector<Rebinding> rebindings;

class Image {
public:
  explicit Image(const dl_phdr_info &info) : bias_(info.dlpi_addr) {
    for (const auto &segment : std::span(info.dlpi_phdr, info.dlpi_phnum)) {
      uintptr_t start = bias_ + segment.p_vaddr;
      if (segment.p_type == PT_DYNAMIC)
        dynamic_ = reinterpret_cast<const Elf64_Dyn *>(start);
      else if (segment.p_type == PT_GNU_RELRO)
        sealed_ = {pageOf(start), pageOf(start + segment.p_memsz)};
    }
  }

  void rebind() const {
    // The linker shows an image's extent only once it has relocated it.
    Range extent = imageAround(dynamic_);
    if (!extent.begin || extent.contains(addressOf(&rebindings)))
      return;
    rebindTable(DT_RELA, DT_RELASZ);
    rebindTable(DT_JMPREL, DT_PLTRELSZ);
  }

private:
  static uintptr_t pageOf(uintptr_t address) { return address & -uintptr_t(getpagesize()); }

  uintptr_t value(int tag) const {
    for (const Elf64_Dyn *entry = dynamic_; entry->d_tag != DT_NULL; ++entry)
      if (entry->d_tag == tag)
        return entry->d_un.d_val;
    return 0;
  }

  // The linker has added the bias already, unless the dynamic section is read-only.
  template <typename Entry> const Entry *table(int tag) const {
    uintptr_t address = value(tag);
    return reinterpret_cast<const Entry *>(address < bias_ ? address + bias_ : address);
  }

  void rebindTable(int tag, int sizeTag) const {
    const auto *symbols = table<Elf64_Sym>(DT_SYMTAB);
    const char *names = table<char>(DT_STRTAB);
    for (const auto &entry :
         std::span(table<Elf64_Rela>(tag), value(sizeTag) / sizeof(Elf64_Rela))) {
      unsigned type = ELF64_R_TYPE(entry.r_info);
      if (type != kCallSlot && type != kAddressSlot && type != kVariable)
        continue;
      const char *name = names + symbols[ELF64_R_SYM(entry.r_info)].st_name;
      auto **slot = reinterpret_cast<const void **>(bias_ + entry.r_offset);
      // A call's slot may not be bound yet, and the program may have changed a variable.
      for (const Rebinding &each : rebindings)
        if (*name == *each.name && strcmp(name, each.name) == 0 && *slot != each.replacement &&
            (type == kCallSlot || *slot == each.original))
          write(slot, each.replacement);
    }
  }

  void write(const void **slot, const void *address) const {
    void *page = reinterpret_cast<void *>(pageOf(addressOf(slot)));
    bool isSealed = sealed_.contains(addressOf(slot));
    if (isSealed && mprotect(page, 1, PROT_READ | PROT_WRITE) != 0)
      return;
    *slot = address;
    if (isSealed)
      mprotect(page, 1, PROT_READ);
  }

  uintptr_t bias_;
  const Elf64_Dyn *dynamic_ = nullptr;
  Range sealed_{};
};

} // namespace

void addRebinding(const char *name, const void *original, const void *replacement) {
  rebindings.push_back({name, original, replacement});
}

void rebindImages() {
  // The linker's lock, which it holds during the whole walk, guards all of this.
  static constinit unsigned long long imagesEverLoaded = 0;
  if (rebindings.empty())
    return;
  bool hasNews = false;
  __real_dl_iterate_phdr(
      [](dl_phdr_info *info, size_t, void *context) -> int {
        bool &hasNews = *static_cast<bool *>(context);
        hasNews |= imagesEverLoaded != info->dlpi_adds;
        imagesEverLoaded = info->dlpi_adds;
        if (hasNews)
          Image(*info).rebind();
        return !hasNews;
      },
      &hasNews);
}

} // namespace herald::tools
