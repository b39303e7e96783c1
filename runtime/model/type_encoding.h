// Finding where one type ends in a type encoding. Nothing here recurses or reads past the
// terminator, whatever the text; a malformed type ends where it stops making sense.
#pragma once

#include <string_view>

namespace herald {

// Each skip function returns the text that follows what it skips.

const char *skipQualifiers(const char *type);
// Skips a "quoted" name, if there is one.
const char *skipQuoted(const char *type);
const char *skipDigits(const char *type);
// Skips qualifiers and one type. It makes progress unless it is at the terminator.
const char *skipType(const char *type);
// Skips the frame offset that follows each type of a method.
const char *skipFrameOffset(const char *type);

// Says whether what follows a bit-field's first number is the rest of GNU's encoding, which is
// b<offset><type><width>. Apple's is b<width>.
bool continuesGnuBitField(const char *afterNumber);

// Returns an entry of a method's types: 0 is the result, and 1 is self. It is empty past the last.
std::string_view methodTypeAt(const char *types, size_t index);
// Returns how many entries a method's types have, counting the result.
size_t methodTypeCount(const char *types);

} // namespace herald
