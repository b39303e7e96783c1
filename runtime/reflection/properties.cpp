// Properties. Their attributes are one string, such as Ti,N,V_count: each entry is a name of one
// character, or a longer one in quotes, and then its value.
#include "reflection/properties.h"

#include "model/hierarchy.h"
#include "model/realize.h"
#include "reflection/copied_list.h"

namespace herald {
namespace {

using Attributes = std::span<const objc_property_attribute_t>;

// With its terminator.
Vector<char> joinAttributes(Attributes attributes) {
  Vector<char> text;
  auto append = [&](std::string_view piece) {
    text.insert(text.end(), piece.begin(), piece.end());
  };
  for (const auto &[name, value] : attributes) {
    if (!value)
      continue;
    const char *quote = strlen(name) > 1 ? "\"" : "";
    for (const char *piece : {text.empty() ? "" : ",", quote, name, quote, value})
      append(piece);
  }
  text.push_back('\0');
  return text;
}

// Calls action(name, value) for each entry. An unclosed quote ends the list. The lock keeps
// class_replaceProperty from freeing the text.
template <typename Action>
void forEachAttribute(objc_property_t property, Action action) REQUIRES(modelLock) {
  const char *text = property ? property->attributes.load(std::memory_order_acquire) : nullptr;
  for (const char *end = text; text && *end; text = end + 1) {
    end = strchrnul(text, ',');
    std::string_view entry(text, end);
    if (entry.empty())
      continue;
    size_t quotes = entry.starts_with('"') ? 1 : 0;
    size_t nameEnd = quotes ? entry.find('"', 1) : 1;
    if (nameEnd == std::string_view::npos)
      return;
    action(entry.substr(quotes, nameEnd - quotes), entry.substr(nameEnd + quotes));
  }
}

objc_property_t findInheritedProperty(Class cls, const char *name) {
  return findInherited(
      cls, [name](Class owner) { return findProperty(owner->data().properties, name); });
}

bool defineProperty(Class cls, const char *name, Attributes attributes, bool replaces) {
  if (!cls || !name)
    return false;
  ClassData &data = realize(cls);
  LockGuard guard(modelLock);
  objc_property_t own = findProperty(data.properties, name);
  if (own && replaces) {
    char *text = copyAttributeString(attributes);
    own->attributes.store(text, std::memory_order_release);
    free(std::exchange(own->replacedAttributes, text));
    return true;
  }
  if (!replaces && findInheritedProperty(cls, name))
    return false;
  data.properties.prepend(makeProperty(name, attributes));
  return true;
}

} // namespace

char *copyAttributeString(Attributes attributes) {
  return copyString(joinAttributes(attributes).data());
}

Chunk<objc_property> *makeProperty(const char *name, Attributes attributes) {
  Vector<char> text = joinAttributes(attributes);
  size_t nameSize = strlen(name) + 1;
  Chunk<objc_property> *chunk = Chunk<objc_property>::make(1, nameSize + text.size());
  char *strings = chunk->extraBytes();
  memcpy(strings, name, nameSize);
  std::ranges::copy(text, strings + nameSize);
  new (chunk->storage) objc_property{strings, strings + nameSize};
  return chunk;
}

objc_property_t findProperty(const Chain<objc_property> &properties, const char *name) {
  return properties.find([name](const objc_property &one) { return isSameText(one.name, name); });
}

} // namespace herald

using namespace herald;

objc_property_t class_getProperty(Class cls, const char *name) {
  if (!cls || !name)
    return nullptr;
  realize(cls);
  return findInheritedProperty(cls, name);
}

objc_property_t *class_copyPropertyList(Class cls, unsigned *outCount) {
  return copyAddresses(cls ? &realize(cls).properties : nullptr, outCount);
}

BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                       unsigned attributeCount) {
  return defineProperty(cls, name, {attributes, attributeCount}, false);
}

void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                           unsigned attributeCount) {
  defineProperty(cls, name, {attributes, attributeCount}, true);
}

const char *property_getName(objc_property_t property) {
  return property ? property->name : nullptr;
}

const char *property_getAttributes(objc_property_t property) {
  return property ? property->attributes.load(std::memory_order_acquire) : nullptr;
}

objc_property_attribute_t *property_copyAttributeList(objc_property_t property,
                                                      unsigned *outCount) {
  LockGuard guard(modelLock);
  Vector<std::pair<std::string_view, std::string_view>> entries;
  size_t textSize = 0;
  forEachAttribute(property, [&](std::string_view name, std::string_view value) {
    entries.emplace_back(name, value);
    textSize += name.size() + value.size() + 2;
  });
  if (outCount)
    *outCount = entries.size();
  if (entries.empty())
    return nullptr;

  size_t listSize = (entries.size() + 1) * sizeof(objc_property_attribute_t);
  auto *list = static_cast<objc_property_attribute_t *>(allocateZeroed(listSize + textSize));
  char *unused = reinterpret_cast<char *>(list) + listSize;
  auto store = [&](std::string_view text) {
    return std::exchange(unused, unused + text.copy(unused, text.size()) + 1);
  };
  for (size_t i = 0; i < entries.size(); ++i)
    list[i] = {store(entries[i].first), store(entries[i].second)};
  return list;
}

char *property_copyAttributeValue(objc_property_t property, const char *name) {
  LockGuard guard(modelLock);
  char *copy = nullptr;
  forEachAttribute(name ? property : nullptr, [&](std::string_view found, std::string_view value) {
    if (!copy && found == name)
      copy = copyString(value);
  });
  return copy;
}
