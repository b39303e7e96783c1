#include "abi/gnu/type_layout.h"

#include "model/type_encoding.h"
#include "reflection/rules.h"
#include "support/heap.h"
#include "support/report.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstring>
#include <objc/encoding.h>

namespace herald::gnu {
namespace {

// Any size times any count then fits in a word, in bits.
constexpr size_t kLargestSize = size_t{1} << 30;

// Returns the size of the scalar with this code, or 0 if it is no scalar.
size_t scalarSize(char code) {
  constexpr std::pair<const char *, size_t> kSizes[] = {
      {"cCB", 1}, {"sS", 2}, {"iIf", 4}, {"lLqQd@#:*%^", 8}, {"tTD", 16}};
  for (auto [codes, size] : kSizes)
    if (code && strchr(codes, code))
      return size;
  return 0;
}

// This is where a member lies in a structure, in bits.
struct Placement {
  size_t start;
  size_t end;
  size_t alignment;
};

const char *firstMemberOf(const char *type) {
  type += 1 + strcspn(type + 1, *type == _C_STRUCT_B ? "=}" : "=)");
  return *type == '=' ? type + 1 : type;
}

bool endsMembers(const char *text) { return *text == _C_STRUCT_E || *text == _C_UNION_E || !*text; }

// A Reader measures types one after another. After a problem it stands at an empty text, so that
// every loop ends.
class Reader {
public:
  explicit Reader(const char *text) : next(text) {}

  TypeLayout type() {
    if (++depth_ > kDeepestTypeNesting)
      return fail("it is nested more than 256 deep");
    TypeLayout layout = unqualifiedType(next = skipQualifiers(next));
    --depth_;
    if (layout.size > kLargestSize)
      return fail("it is larger than 1 GB");
    layout.problem = problem_;
    return layout;
  }

  Placement member(size_t usedBits) {
    next = skipQualifiers(skipQuoted(next));
    if (*next == _C_BFLD)
      return bitField(usedBits);
    TypeLayout layout = type();
    size_t start = roundUp(usedBits, layout.alignment * CHAR_BIT);
    return {start, start + layout.size * CHAR_BIT, layout.alignment};
  }

  const char *next;

private:
  TypeLayout fail(const char *problem) {
    next = "";
    problem_ = problem_ ? problem_ : problem;
    return {0, 1, problem_};
  }

  size_t number() {
    size_t value = 0;
    for (const char *end = skipDigits(next); next != end; ++next)
      value = std::min(value * 10 + (*next - '0'), kLargestSize + 1);
    return value;
  }

  void expect(char wanted) {
    if (*next == wanted)
      ++next;
    else
      fail("a bracket is not closed");
  }

  TypeLayout unqualifiedType(const char *start) {
    if (size_t size = scalarSize(*start)) {
      next = skipType(start);
      return {size, size};
    }
    switch (*start) {
    case _C_VOID:
    case _C_UNDEF:
      ++next;
      return {};
    case _C_COMPLEX: {
      ++next;
      TypeLayout part = type();
      return {2 * part.size, part.alignment};
    }
    case _C_ARY_B:
      return array();
    case _C_VECTOR:
      return vector();
    case _C_STRUCT_B:
    case _C_UNION_B:
      return aggregate();
    case _C_BFLD: {
      Placement bits = bitField(0);
      return {roundUp(bits.end - bits.start + bits.start % CHAR_BIT, CHAR_BIT) / CHAR_BIT,
              bits.alignment};
    }
    default:
      return fail(*start ? "it has an unknown character" : "it ends too soon");
    }
  }

  TypeLayout array() {
    ++next;
    size_t count = number();
    TypeLayout element = type();
    expect(_C_ARY_E);
    return {count * element.size, element.alignment};
  }

  // Reads a vector, whose form is ![size,alignment element].
  TypeLayout vector() {
    ++next;
    expect(_C_ARY_B);
    size_t size = number();
    expect(',');
    size_t alignment = number();
    type();
    expect(_C_ARY_E);
    return std::has_single_bit(alignment) ? TypeLayout{size, alignment}
                                          : fail("a vector's alignment is no power of two");
  }

  TypeLayout aggregate() {
    bool isUnion = *next == _C_UNION_B;
    size_t bits = 0;
    size_t alignment = 1;
    for (next = firstMemberOf(next); !endsMembers(next = skipQuoted(next));) {
      Placement placement = member(isUnion ? 0 : bits);
      bits = std::max(bits, placement.end);
      alignment = std::max(alignment, placement.alignment);
    }
    expect(isUnion ? _C_UNION_E : _C_STRUCT_E);
    return {roundUp(bits, alignment * CHAR_BIT) / CHAR_BIT, alignment};
  }

  Placement bitField(size_t usedBits) {
    ++next;
    size_t first = number();
    if (continuesGnuBitField(next)) {
      size_t alignment = scalarSize(*next++);
      return {first, first + number(), alignment};
    }
    // Apple's form gives only the width, so the declared type is taken to be the usual one.
    size_t alignment = first > sizeof(int) * CHAR_BIT ? sizeof(long) : sizeof(int);
    size_t unit = alignment * CHAR_BIT;
    size_t start = !first || usedBits % unit + first > unit ? roundUp(usedBits, unit) : usedBits;
    return {start, start + first, alignment};
  }

  unsigned depth_ = 0;
  const char *problem_ = nullptr;
};

// Measures the type, and stops the program if it is malformed.
TypeLayout measureOrDie(const char *type) {
  TypeLayout layout = measureType(type);
  if (layout.problem)
    fatal("cannot measure the type encoding \"%.200s\": %s. Get encodings from @encode.", type,
          layout.problem);
  return layout;
}

// Returns where the current member lies. In a layout, prev_type is that member and type what
// follows it; record_size is the bits in use before it, and record_align the strictest alignment so
// far.
Placement currentMember(const objc_struct_layout &layout) {
  return Reader(layout.prev_type)
      .member(*layout.original_type == _C_UNION_B ? 0 : layout.record_size);
}

} // namespace

TypeLayout measureType(const char *type) { return Reader(skipQuoted(type)).type(); }

bool isReturnedInMemory([[maybe_unused]] const char *type) {
#ifdef __x86_64__
  type = skipQualifiers(type);
  return (*type == _C_STRUCT_B || *type == _C_UNION_B) && measureType(type).size > 2 * sizeof(long);
#else
  return false;
#endif
}

} // namespace herald::gnu

using namespace herald;
using namespace herald::gnu;

size_t objc_sizeof_type(const char *type) {
  bool isVoid = *skipQuoted(type) == _C_VOID;
  return isVoid && processReflection().voidHasSize ? 1 : measureOrDie(type).size;
}

size_t objc_alignof_type(const char *type) { return measureOrDie(type).alignment; }

size_t objc_aligned_size(const char *type) {
  return roundUp(objc_sizeof_type(type), objc_alignof_type(type));
}

size_t objc_promoted_size(const char *type) {
  return roundUp(objc_sizeof_type(type), sizeof(void *));
}

const char *objc_skip_type_qualifiers(const char *type) { return skipQualifiers(type); }

const char *objc_skip_typespec(const char *type) { return skipType(skipQuoted(type)); }

const char *objc_skip_offset(const char *type) { return skipFrameOffset(type); }

const char *objc_skip_argspec(const char *type) {
  return skipFrameOffset(objc_skip_typespec(type));
}

unsigned objc_get_type_qualifiers(const char *type) {
  constexpr std::pair<char, unsigned> kFlags[] = {
      {_C_CONST, _F_CONST},   {_C_IN, _F_IN},       {_C_INOUT, _F_INOUT},   {_C_OUT, _F_OUT},
      {_C_BYCOPY, _F_BYCOPY}, {_C_BYREF, _F_BYREF}, {_C_ONEWAY, _F_ONEWAY}, {'|', _F_GCINVISIBLE}};
  unsigned flags = 0;
  for (char qualifier : std::string_view(type, skipQualifiers(type)))
    for (auto [code, flag] : kFlags)
      flags |= code == qualifier ? flag : 0;
  return flags;
}

void objc_layout_structure(const char *type, objc_struct_layout *layout) {
  type = skipQualifiers(type);
  if (*type != _C_STRUCT_B && *type != _C_UNION_B)
    fatal("objc_layout_structure needs a structure or a union, and not \"%.200s\".", type);
  measureOrDie(type);
  giveResult(layout, {type, firstMemberOf(type), nullptr, 0, 1});
}

BOOL objc_layout_structure_next_member(objc_struct_layout *layout) {
  if (layout->prev_type)
    layout->record_size = std::max<size_t>(layout->record_size, currentMember(*layout).end);
  const char *member = skipQuoted(layout->type);
  layout->prev_type = endsMembers(member) ? nullptr : member;
  if (layout->prev_type) {
    Reader reader(member);
    layout->record_align = std::max<size_t>(layout->record_align, reader.member(0).alignment);
    layout->type = reader.next;
  }
  return layout->prev_type != nullptr;
}

void objc_layout_structure_get_info(objc_struct_layout *layout, unsigned *outOffset,
                                    unsigned *outAlignment, const char **outType) {
  Placement placement = layout->prev_type ? currentMember(*layout) : Placement{};
  giveResult(outOffset, placement.start / CHAR_BIT);
  giveResult(outAlignment, processReflection().layoutAccumulatesAlignment ? layout->record_align
                                                                          : placement.alignment);
  giveResult(outType, layout->prev_type);
}

void objc_layout_finish_structure(objc_struct_layout *layout, unsigned *outSize,
                                  unsigned *outAlignment) {
  TypeLayout whole = measureOrDie(layout->original_type);
  giveResult(outSize, whole.size);
  giveResult(outAlignment, whole.alignment);
}
