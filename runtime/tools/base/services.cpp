#include "tools/base/services.h"

#include <cstdarg>
#include <cstdio>

extern "C" int __register_atfork(void (*prepare)(), void (*parent)(), void (*child)(), void *image);

namespace herald::tools {

void addForkHandlers(void (*prepare)(), void (*parent)(), void (*child)()) {
  __register_atfork(prepare, parent, child, nullptr);
}

std::string format(const char *pattern, ...) {
  va_list arguments, again;
  va_start(arguments, pattern);
  va_copy(again, arguments);
  std::string text(vsnprintf(nullptr, 0, pattern, arguments), '\0');
  vsnprintf(text.data(), text.size() + 1, pattern, again);
  va_end(again);
  va_end(arguments);
  return text;
}

} // namespace herald::tools
