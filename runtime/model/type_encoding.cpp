#include "model/type_encoding.h"

#include <cstring>

namespace herald {

static bool isOneOf(char character, const char *set) { return character && strchr(set, character); }
static bool isDigit(char character) { return character >= '0' && character <= '9'; }

const char *skipQualifiers(const char *type) { return type + strspn(type, "rnNoORVA|"); }

const char *skipDigits(const char *type) {
  while (isDigit(*type))
    ++type;
  return type;
}

const char *skipQuoted(const char *type) {
  if (*type != '"')
    return type;
  const char *end = strchrnul(type + 1, '"');
  return *end ? end + 1 : end;
}

// Skips a pair of brackets and what they hold. It counts only the opening bracket's own kind, since
// the name of a C++ type may hold the others, unpaired.
static const char *skipBrackets(const char *type, char close) {
  char open = *type;
  for (size_t depth = 0; *type;) {
    if (*type == '"') {
      type = skipQuoted(type);
      continue;
    }
    depth += *type == open;
    depth -= *type++ == close;
    if (depth == 0)
      break;
  }
  return type;
}

bool continuesGnuBitField(const char *afterNumber) {
  return isOneOf(*afterNumber, "cCsSiIlLqQtTB") && isDigit(afterNumber[1]);
}

const char *skipType(const char *type) {
  // These are qualifiers, or make a pointer, a complex number or a vector of what follows.
  type += strspn(type, "rnNoORVA|^j!");
  switch (*type) {
  case '\0':
    return type;
  case '{':
    return skipBrackets(type, '}');
  case '(':
    return skipBrackets(type, ')');
  case '[':
    return skipBrackets(type, ']');
  case 'b':
    type = skipDigits(type + 1);
    return continuesGnuBitField(type) ? skipDigits(type + 1) : type;
  case '@':
    if (type[1] != '?')
      return skipQuoted(type + 1);
    return type[2] == '<' ? skipBrackets(type + 2, '>') : type + 2;
  default:
    return type + 1;
  }
}

const char *skipFrameOffset(const char *type) { return skipDigits(type + strspn(type, "+-")); }

// Skips one type of a method. Clang encodes a vector as nothing, so an entry may be just its
// offset.
static const char *skipMethodType(const char *type) {
  return isDigit(*type) ? type : skipType(type);
}

std::string_view methodTypeAt(const char *types, size_t index) {
  for (; *types && index > 0; --index)
    types = skipFrameOffset(skipMethodType(types));
  return {types, skipMethodType(types)};
}

size_t methodTypeCount(const char *types) {
  size_t count = 0;
  for (; *types; ++count)
    types = skipFrameOffset(skipMethodType(types));
  return count;
}

} // namespace herald
