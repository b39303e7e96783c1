// Any text can be skipped and measured, and the ways of reading one type agree.

#include "dialects.h"
#include "fuzzer.h"

#include "abi/gnu/type_layout.cpp"
#include "model/type_encoding.cpp"
#include "support/report.cpp"

static void checkSkipping(const char *text) {
  const char *end = text + strlen(text);
  for (const char *next = text; *next;) {
    const char *after = objc_skip_argspec(next);
    REQUIRE(after > next && after <= end);
    objc_get_type_qualifiers(next);
    next = after;
  }

  size_t count = methodTypeCount(text);
  REQUIRE(count <= strlen(text) && (count > 0) == (*text != 0));
  REQUIRE(methodTypeAt(text, count).empty());
  if (count > 1) {
    std::string_view first = methodTypeAt(text, 0), last = methodTypeAt(text, count - 1);
    REQUIRE(first.end() <= last.begin() && last.end() <= end);
  }
}

static void checkMembers(const char *text, TypeLayout whole) {
  objc_struct_layout layout;
  objc_layout_structure(text, &layout);
  for (size_t members = 1; objc_layout_structure_next_member(&layout); members++) {
    unsigned offset, alignment;
    objc_layout_structure_get_info(&layout, &offset, &alignment, nullptr);
    REQUIRE(members <= strlen(text));
    REQUIRE(offset <= whole.size && alignment <= whole.alignment);
  }
}

static void checkInDialect(const char *text) {
  checkSkipping(text);
  isReturnedInMemory(text);
  TypeLayout layout = measureType(text);
  if (layout.problem)
    return;
  REQUIRE(std::has_single_bit(layout.alignment));
  bool isSizedVoid = *skipQuoted(text) == _C_VOID && &processDialect() == &gcc::dialect();
  REQUIRE(objc_sizeof_type(text) == (isSizedVoid ? 1 : layout.size));
  REQUIRE(objc_aligned_size(text) % layout.alignment == 0);
  if (char code = *skipQualifiers(text); code == _C_STRUCT_B || code == _C_UNION_B)
    checkMembers(text, layout);
}

void checkText(const char *text) { checkInEachDialect(checkInDialect, text); }
