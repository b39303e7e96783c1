// Properties. Their attributes are one string, such as Ti,N,V_count: each entry is a name of one
// character, or a longer one in quotes, and then its value.
#include "reflection/properties.h"

#include "model/hierarchy.h"
#include "model/realize.h"
#include "reflection/copied_list.h"
#include "reflection/member_index.h"
#include "support/initialized.h"

namespace herald {
namespace {

// Joins the attributes that have a value into one string, with its terminator.
Vector<char> joinAttributes(PropertyAttributes attributes) {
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
  const char *text = property_getAttributes(property);
  for (const char *end = text; text && *end; text = end + 1) {
    end = processReflection().endOfAttribute(text);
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

// Returns the first property that find(data) gives for the class, or for a superclass if the
// dialect searches those.
template <typename Find> objc_property_t findVisibleProperty(const ClassData &data, Find find) {
  objc_property_t own = find(data);
  if (own || !reflectionOf(data).inheritsDeclarations)
    return own;
  return findInherited(data.record->superclass(), [&](Class owner) { return find(owner->data()); });
}

enum class IfPresent : bool { Keep, Replace };

// Adds the property, or replaces the attributes of one that is there. Says whether it did either.
bool defineProperty(Class cls, const char *name, PropertyAttributes given, IfPresent ifPresent) {
  if (!cls || !name)
    return false;
  ClassData &data = realize(cls);
  Vector<objc_property_attribute_t> attributes = reflectionOf(data).arrangeAttributes(given);
  LockGuard guard(modelLock);
  objc_property_t present =
      findVisibleProperty(data, [name](const ClassData &owner) UNCHECKED_LOCKING {
        return MemberIndex<objc_property>::find(owner.properties, name);
      });
  if (!present) {
    data.properties.prepend(makeProperty(name, attributes));
  } else if (ifPresent == IfPresent::Replace) {
    char *text = copyAttributeString(attributes);
    // Release: pairs with the acquire in property_getAttributes().
    present->attributes.store(text, std::memory_order_release);
    free(std::exchange(present->replacedAttributes, text));
  }
  return !present || ifPresent == IfPresent::Replace;
}

// Returns a copy of the value of an attribute that the property records, or null.
char *copyRecordedAttribute(objc_property_t property, const char *name) {
  LockGuard guard(modelLock);
  char *copy = nullptr;
  forEachAttribute(property, [&](std::string_view found, std::string_view value) {
    if (!copy && found == name)
      copy = copyString(value);
  });
  return copy;
}

} // namespace

char *copyAttributeString(PropertyAttributes attributes) {
  return copyString(joinAttributes(attributes).data());
}

Chunk<objc_property> *makeProperty(const char *name, PropertyAttributes attributes) {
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
  return findVisibleProperty(realize(cls), [name](const ClassData &owner) {
    return findProperty(owner.properties, name);
  });
}

objc_property_t *class_copyPropertyList(Class cls, unsigned *outCount) {
  return copyAddresses(cls ? &realize(cls).properties : nullptr, outCount);
}

BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                       unsigned attributeCount) {
  return defineProperty(cls, name, {attributes, attributeCount}, IfPresent::Keep);
}

void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                           unsigned attributeCount) {
  defineProperty(cls, name, {attributes, attributeCount}, IfPresent::Replace);
}

const char *property_getName(objc_property_t property) {
  return property ? property->name : nullptr;
}

const char *property_getAttributes(objc_property_t property) {
  // Acquire: pairs with the release in defineProperty(), and so shows the new text.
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
  giveResult(outCount, entries.size());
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
  if (!property || !name)
    return nullptr;
  char *copy = copyRecordedAttribute(property, name);
  return copy ? copy : processReflection().copyImpliedAttribute(property, name);
}
