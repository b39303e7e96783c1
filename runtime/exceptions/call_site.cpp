// The table is the "language-specific data area" that GCC and clang emit for every personality.
#include "exceptions/call_site.h"

#include "support/report.h"

#include <cstring>
#include <utility>

// Both unwinders have this function, but only one declares it.
extern "C" [[gnu::visibility("default")]] const uint8_t *
findFrameEntry(uintptr_t address, void *bases) asm("_Unwind_Find_FDE");

namespace herald {
namespace {

// DWARF's pointer encodings: a format in the low bits, then how to apply the value.
enum Encoding : uint8_t {
  kPointer = 0x00,
  kUleb128 = 0x01,
  kUnsigned2 = 0x02,
  kUnsigned4 = 0x03,
  kUnsigned8 = 0x04,
  kSleb128 = 0x09,
  kSigned2 = 0x0a,
  kSigned4 = 0x0b,
  kSigned8 = 0x0c,
  kFormatMask = 0x0f,
  kPcRelative = 0x10,
  kIndirect = 0x80,
  kOmitted = 0xff,
};

struct Reader {
  const uint8_t *next;

  template <typename T> T fixed() {
    T value;
    memcpy(&value, std::exchange(next, next + sizeof value), sizeof value);
    return value;
  }

  uintptr_t leb128(bool isSigned = false) {
    uintptr_t value = 0;
    unsigned shift = 0;
    uint8_t byte = 0;
    do {
      byte = *next++;
      value |= uintptr_t{byte & 0x7fU} << shift;
      shift += 7;
    } while (byte & 0x80);
    return isSigned && (byte & 0x40) && shift < 64 ? value | ~uintptr_t{0} << shift : value;
  }

  uintptr_t number(uint8_t encoding) {
    switch (encoding & kFormatMask) {
    case kUleb128:
      return leb128();
    case kSleb128:
      return leb128(true);
    case kUnsigned2:
      return fixed<uint16_t>();
    case kSigned2:
      return fixed<int16_t>();
    case kUnsigned4:
      return fixed<uint32_t>();
    case kSigned4:
      return fixed<int32_t>();
    case kPointer:
    case kUnsigned8:
    case kSigned8:
      return fixed<uintptr_t>();
    default:
      fatal("the exception table at %p is damaged: it has the encoding %#x.",
            static_cast<const void *>(next), encoding);
    }
  }

  uintptr_t pointer(uint8_t encoding) {
    auto position = reinterpret_cast<uintptr_t>(next);
    uintptr_t value = number(encoding);
    if (value && (encoding & kPcRelative))
      value += position;
    return value && (encoding & kIndirect) ? *reinterpret_cast<uintptr_t *>(value) : value;
  }
};

// Returns the size of a fixed-size format, which is all that a table of types can use.
size_t sizeOf(uint8_t encoding) {
  unsigned format = encoding & kFormatMask & ~(kSigned2 - kUnsigned2);
  return format == kUnsigned2 ? 2 : format == kUnsigned4 ? 4 : 8;
}

} // namespace

CallSite::CallSite(_Unwind_Context *context) {
  Reader reader{static_cast<const uint8_t *>(_Unwind_GetLanguageSpecificData(context))};
  if (!reader.next)
    return;
  int isBeforeInstruction = 0;
  uintptr_t function = _Unwind_GetRegionStart(context);
  uintptr_t offset = _Unwind_GetIPInfo(context, &isBeforeInstruction) - function;
  // A return address may be the first byte of the next range.
  offset -= !isBeforeInstruction;

  auto padEncoding = reader.fixed<uint8_t>();
  uintptr_t padBase = padEncoding == kOmitted ? function : reader.pointer(padEncoding);
  typeEncoding_ = reader.fixed<uint8_t>();
  if (typeEncoding_ != kOmitted) {
    uintptr_t distance = reader.leb128();
    typesEnd_ = reader.next + distance;
  }
  auto siteEncoding = reader.fixed<uint8_t>();
  uintptr_t sitesSize = reader.leb128();
  const uint8_t *actions = reader.next + sitesSize;

  while (reader.next < actions) {
    uintptr_t start = reader.number(siteEncoding);
    uintptr_t length = reader.number(siteEncoding);
    uintptr_t pad = reader.number(siteEncoding);
    uintptr_t action = reader.leb128();
    if (offset - start >= length)
      continue;
    if (pad) {
      landingPad_ = padBase + pad;
      action_ = action ? actions + action - 1 : nullptr;
      isOnlyCleanup_ = !action;
    }
    return;
  }
}

bool CallSite::nextClause(Clause &clause) {
  clause = {0, nullptr};
  if (!action_)
    return std::exchange(isOnlyCleanup_, false);

  Reader reader{action_};
  // A negative selector is a C++ exception specification, which Objective-C does not have.
  auto selector = static_cast<intptr_t>(reader.leb128(true));
  const uint8_t *link = reader.next;
  auto distance = static_cast<intptr_t>(reader.leb128(true));
  action_ = distance ? link + distance : nullptr;
  if (selector > 0) {
    Reader types{typesEnd_ - selector * sizeOf(typeEncoding_)};
    clause = {selector, reinterpret_cast<const void *>(types.pointer(typeEncoding_))};
  }
  return true;
}

bool CallSite::canCatch() const {
  CallSite rest = *this;
  for (Clause clause{}; rest.nextClause(clause);)
    if (clause.selector > 0)
      return true;
  return false;
}

// Follows the function's entry in .eh_frame back to the common entry, which names the personality.
uintptr_t personalityOf(_Unwind_Context *context) {
  uintptr_t bases[3];
  const uint8_t *entry = findFrameEntry(_Unwind_GetRegionStart(context), bases);
  if (!entry)
    return 0;
  const uint8_t *link = entry + sizeof(uint32_t);
  // The common entry starts with a length, an identifier and a version.
  Reader reader{link - Reader{link}.fixed<uint32_t>() + 2 * sizeof(uint32_t) + 1};
  const auto *augmentation = reinterpret_cast<const char *>(reader.next);
  if (strncmp(augmentation, "zP", 2) != 0)
    return 0;
  reader.next += strlen(augmentation) + 1;
  // Two alignments, the return address's register and a length come first.
  for (int skipped = 0; skipped < 4; ++skipped)
    reader.leb128();
  return reader.pointer(reader.fixed<uint8_t>());
}

} // namespace herald
