// Finding where one type ends in a type encoding. Nothing here recurses or reads past the
// terminator, whatever the text; a malformed type ends where it stops making sense.
#pragma once

#include <string_view>

namespace herald {

const char *skipQualifiers(const char *type);
// Skips a "quoted" name, if there is one.
const char *skipQuoted(const char *type);
const char *skipDigits(const char *type);
// Skips qualifiers and one type. It makes progress unless it is at the terminator.
const char *skipType(const char *type);
// Skips the frame offset that follows each type of a method.
const char *skipFrameOffset(const char *type);

// GNU encodes a bit-field as b<offset><type><width>, and Apple as b<width>. Given what follows the
// first number, says which.
bool continuesGnuBitField(const char *afterNumber);

// Entry 0 of a method's types is the result, and 1 is self. Empty past the last.
std::string_view methodTypeAt(const char *types, size_t index);
size_t methodTypeCount(const char *types);

} // namespace herald
