#include "model/swift_names.h"

#include "support/heap.h"

#include <charconv>
#include <cstring>

namespace herald {

// Takes a length and that many characters off the text. Empty if they are not there.
static std::string_view takeIdentifier(std::string_view &text) {
  size_t length = 0;
  const char *start = std::from_chars(text.begin(), text.end(), length).ptr;
  if (length > static_cast<size_t>(text.end() - start))
    return {};
  text = {start + length, text.end()};
  return {start, length};
}

char *copyReadableSwiftName(const char *name) {
  if (name[0] != '_' || (strncmp(name, "_TtC", 4) != 0 && strncmp(name, "_TtP", 4) != 0))
    return nullptr;
  std::string_view rest = name + 4;
  std::string_view module = "Swift";
  if (rest.starts_with('s'))
    rest.remove_prefix(1);
  else
    module = takeIdentifier(rest);
  std::string_view type = takeIdentifier(rest);
  if (module.empty() || type.empty() || rest != (name[3] == 'P' ? "_" : ""))
    return nullptr;

  auto *readable = static_cast<char *>(allocateZeroed(module.size() + type.size() + 2));
  readable[module.copy(readable, module.size())] = '.';
  type.copy(readable + module.size() + 1, type.size());
  return readable;
}

} // namespace herald
