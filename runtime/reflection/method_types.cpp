// A method's types.
#include "model/type_encoding.h"
#include "reflection/rules.h"

#include <cstring>

namespace herald {

static const char *typesOf(Method method) {
  return method && method->description.types ? method->description.types : "";
}

// Returns one entry of the method's types, of which 0 is the result's. It is empty past the last.
static std::string_view typeAt(Method method, size_t index) {
  std::string_view type = methodTypeAt(typesOf(method), index);
  if (method && reflectionOf(method->owner->data()).typesKeepOffsets)
    return {type.begin(), skipFrameOffset(type.end())};
  return type;
}

// Copies the type into the buffer, cut or padded as by strncpy.
static void fillBuffer(std::string_view type, char *buffer, size_t size) {
  if (!buffer)
    return;
  size_t copied = type.copy(buffer, size);
  memset(buffer + copied, 0, size - copied);
}

} // namespace herald

using namespace herald;

const char *method_getTypeEncoding(Method method) {
  return method ? method->description.types : nullptr;
}

objc_method_description *method_getDescription(Method method) {
  return method ? &method->description : nullptr;
}

unsigned method_getNumberOfArguments(Method method) {
  size_t count = methodTypeCount(typesOf(method));
  return count ? count - 1 : 0;
}
EXPORT_ALIAS(method_get_number_of_arguments, method_getNumberOfArguments);

char *method_copyReturnType(Method method) {
  return method ? copyString(typeAt(method, 0)) : nullptr;
}

char *method_copyArgumentType(Method method, unsigned index) {
  if (index >= method_getNumberOfArguments(method))
    return nullptr;
  return copyString(typeAt(method, index + size_t{1}));
}

void method_getReturnType(Method method, char *buffer, size_t size) {
  fillBuffer(typeAt(method, 0), buffer, size);
}

void method_getArgumentType(Method method, unsigned index, char *buffer, size_t size) {
  fillBuffer(typeAt(method, index + size_t{1}), buffer, size);
}
