// A method's types.
#include "model/members.h"
#include "model/type_encoding.h"

#include <cstring>

namespace herald {

static const char *typesOf(Method method) {
  return method && method->description.types ? method->description.types : "";
}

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
  return method ? copyString(methodTypeAt(typesOf(method), 0)) : nullptr;
}

char *method_copyArgumentType(Method method, unsigned index) {
  if (index >= method_getNumberOfArguments(method))
    return nullptr;
  return copyString(methodTypeAt(typesOf(method), index + size_t{1}));
}

void method_getReturnType(Method method, char *buffer, size_t size) {
  fillBuffer(methodTypeAt(typesOf(method), 0), buffer, size);
}

void method_getArgumentType(Method method, unsigned index, char *buffer, size_t size) {
  fillBuffer(methodTypeAt(typesOf(method), index + size_t{1}), buffer, size);
}
