// Questions about type encodings.
#include "ask.h"

#if LIBOBJC2
#include <objc/encoding.h>
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

// clang-format off
static const char *const kMeasured[] = {
    "c", "C", "B", "s", "i", "l", "L", "q", "f", "d", "D", "v", "?", "@", "#", ":", "*", "%", "^v",
    "^?", "@?", "@\"Name\"", "ri", "jf", "jd", "[3s]", "[0i]", "[2[3d]]", "[2{a=ic}]", "{a=}", "{a}",
    "{a=ci}", "{a=ic}", "{a=cD}", "{a=c{b=d}c}", "{a=c^vc}", "{a=c[2i]c}", "{a=\"x\"c\"y\"d}",
    "{a=b0i3b3i7}", "{a=cb8I4s}", "(u=cd)", "(u=[5c]i)", "^{a=ii}", "![16,16i]", "b0i3", "b4i12",
    "\"name\"i", "{a=rin^i}"};
static const char *const kSkipped[] = {
    "i8@0", "Vv16@0", "rn^i4c", "@\"Name\"8i", "@?8i", "{a=i{b=c}}24@0", "[4^v]0i", "(u=ic)c",
    "b0i3c", "jdi", "^^{a}i", "i+8c", "i-4c", "![16,16f]i", "|@i"};
static const char *const kQualified[] = {"i", "ri", "ni", "oi", "Ni", "Oi", "Ri", "Vv", "noOi", "|@"};
static const char *const kWalked[] = {"{a=cid}", "{a=c{b=s}[3c]}", "{a=\"x\"c\"y\"d}", "{a=}",
                                      "{a=cb8I4s}", "(u=cd)"};
// clang-format on

static const char *named(const char *function, const char *type) {
  static char name[100];
  snprintf(name, sizeof name, "%s %s", function, type);
  return name;
}

static void walk(const char *type) {
  struct objc_struct_layout layout = {0};
  unsigned offset, alignment, size;
  const char *member;
  objc_layout_structure(type, &layout);
  while (objc_layout_structure_next_member(&layout)) {
    objc_layout_structure_get_info(&layout, &offset, &alignment, &member);
    SAY(offset);
    SAY(alignment);
    SAY(member);
  }
#if !LIBOBJC2
  objc_layout_finish_structure(&layout, &size, &alignment);
  SAY(size);
  SAY(alignment);
#endif
}

void askAboutTypes(void) {
  size_t index;
  for (index = 0; index < COUNT_OF(kMeasured); index++) {
    const char *type = kMeasured[index];
    QUESTION(named("sizes of", type)) {
      SAY((int)objc_sizeof_type(type));
      SAY((int)objc_promoted_size(type));
      SAY((int)objc_alignof_type(type));
      SAY((int)objc_aligned_size(type));
    }
  }
  for (index = 0; index < COUNT_OF(kSkipped); index++) {
    const char *type = kSkipped[index];
    QUESTION(named("skipping", type)) {
      SAY(objc_skip_type_qualifiers(type));
      SAY(objc_skip_typespec(type));
      SAY(objc_skip_argspec(type));
    }
  }
  for (index = 0; index < COUNT_OF(kQualified); index++)
    QUESTION(named("qualifiers of", kQualified[index])) {
      SAY(objc_get_type_qualifiers(kQualified[index]));
    }
  for (index = 0; index < COUNT_OF(kWalked); index++)
    QUESTION(named("members of", kWalked[index])) { walk(kWalked[index]); }
}
