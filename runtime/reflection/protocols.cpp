// Looking at protocols, adopting them, and making them at run time.
#include "model/hierarchy.h"
#include "model/protocol.h"
#include "model/realize.h"
#include "reflection/copied_list.h"
#include "reflection/member_index.h"
#include "reflection/properties.h"
#include "support/report.h"

namespace herald {
namespace {

// Returns the rules of the protocol's class.
const Reflection &reflectionOfProtocol(Protocol *protocol) {
  return reflectionOf(realize(reinterpret_cast<ProtocolRecord *>(protocol)->isa));
}

// Returns the first result of search(data) that is not null, in the protocol and then, if the
// dialect searches those, in its parents.
template <typename Search>
auto searchWithParents(Protocol *protocol, Search search) -> decltype(search(dataOf(protocol))) {
  const ProtocolData &data = dataOf(protocol);
  auto found = search(data);
  if (!found && !data.parents.empty() && reflectionOfProtocol(protocol).inheritsDeclarations)
    data.parents.find([&](Protocol *parent) {
      found = searchWithParents(parent, search);
      return found != nullptr;
    });
  return found;
}

// Returns the protocol's description of a method of this kind, or null.
const ProtocolMethod *findProtocolMethod(Protocol *protocol, SEL sel, bool required,
                                         bool instance) {
  if (!isProtocol(protocol) || !sel)
    return nullptr;
  return searchWithParents(protocol, [&, key = interned(sel)](const ProtocolData &data) {
    return data.methods[ProtocolData::kindOf(required, instance)].find(
        [key](const ProtocolMethod &method) { return method.key == key; });
  });
}

// Makes a chunk that holds the protocol's canonical record.
Chunk<Protocol *> *chunkOf(Protocol *protocol) REQUIRES(modelLock) {
  return Chunk<Protocol *>::from(std::span(&protocol, 1),
                                 [](Protocol *one) { return dataOf(one).canonical; });
}

Protocol **copyProtocols(const Chain<Protocol *> *protocols, unsigned *outCount) {
  return copyList(protocols, outCount, [](Protocol *protocol) { return protocol; });
}

// Says whether the class lists a protocol with the name of this one, or of one that inherits it.
// The time does not grow with the class's list, and only a yes needs confirming.
bool mayAdopt(const ClassData &data, const ProtocolData &wanted) REQUIRES(modelLock) {
  return MemberIndex<Protocol *>::find(data.protocols, wanted.name) ||
         std::ranges::any_of(wanted.heirs, [&](const ProtocolData *heir)
                                               UNCHECKED_LOCKING { return mayAdopt(data, *heir); });
}

// Says whether the protocol is under construction, and reports the function's call if it is not.
bool mayChange(Protocol *protocol, const char *function) REQUIRES(modelLock) {
  if (!dataOf(protocol).isUnderConstruction)
    report("%s: protocol '%s' is already registered, so it cannot be changed.", function,
           dataOf(protocol).name);
  return dataOf(protocol).isUnderConstruction;
}

} // namespace
} // namespace herald

using namespace herald;

Protocol *objc_getProtocol(const char *name) { return name ? findProtocol(name) : nullptr; }

Protocol **objc_copyProtocolList(unsigned *outCount) { return copyList(listProtocols(), outCount); }

const char *protocol_getName(Protocol *protocol) {
  if (LIKELY(isProtocol(protocol)))
    return dataOf(protocol).name;
  return protocol || processReflection().stopsAtNull ? nullptr : "nil";
}

BOOL protocol_isEqual(Protocol *protocol, Protocol *other) {
  if (protocol == other)
    return protocol || !processReflection().stopsAtNull;
  return isProtocol(protocol) && isProtocol(other) && &dataOf(protocol) == &dataOf(other);
}

BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other) {
  return protocol && other &&
         (&dataOf(protocol) == &dataOf(other) || inheritsProtocol(dataOf(protocol), dataOf(other)));
}

objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL sel, BOOL isRequired,
                                                      BOOL isInstance) {
  const ProtocolMethod *method = findProtocolMethod(protocol, sel, isRequired, isInstance);
  return method ? method->description : objc_method_description{};
}

const char *_protocol_getMethodTypeEncoding(Protocol *protocol, SEL sel, BOOL isRequired,
                                            BOOL isInstance) {
  const ProtocolMethod *method = findProtocolMethod(protocol, sel, isRequired, isInstance);
  return method ? method->extendedTypes : nullptr;
}

objc_method_description *protocol_copyMethodDescriptionList(Protocol *protocol, BOOL isRequired,
                                                            BOOL isInstance, unsigned *outCount) {
  size_t kind = ProtocolData::kindOf(isRequired, isInstance);
  return copyList(isProtocol(protocol) ? &dataOf(protocol).methods[kind] : nullptr, outCount,
                  [](const ProtocolMethod &method) { return method.description; });
}

objc_property_t protocol_getProperty(Protocol *protocol, const char *name, BOOL isRequired,
                                     BOOL isInstance) {
  if (!isProtocol(protocol) || !name)
    return nullptr;
  return searchWithParents(protocol, [&](const ProtocolData &data) {
    return findProperty(data.properties[ProtocolData::kindOf(isRequired, isInstance)], name);
  });
}

objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned *outCount) {
  return protocol_copyPropertyList2(protocol, outCount, YES, YES);
}

objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned *outCount, BOOL isRequired,
                                            BOOL isInstance) {
  size_t kind = ProtocolData::kindOf(isRequired, isInstance);
  return copyAddresses(isProtocol(protocol) ? &dataOf(protocol).properties[kind] : nullptr,
                       outCount);
}

Protocol **protocol_copyProtocolList(Protocol *protocol, unsigned *outCount) {
  return copyProtocols(isProtocol(protocol) ? &dataOf(protocol).parents : nullptr, outCount);
}

BOOL class_conformsToProtocol(Class cls, Protocol *protocol) {
  if (!cls || !protocol)
    return NO;
  const ClassData &data = realize(cls);
  const ProtocolData &wanted = dataOf(protocol);
  if (includesProtocol(data.protocols, wanted))
    return YES;
  return reflectionOf(data).inheritsConformance && findAncestor(cls->superclass(), [&](Class one) {
           return includesProtocol(one->data().protocols, wanted);
         });
}

Protocol **class_copyProtocolList(Class cls, unsigned *outCount) {
  return copyProtocols(cls ? &realize(cls).protocols : nullptr, outCount);
}

BOOL class_addProtocol(Class cls, Protocol *protocol) {
  if (!cls || !isProtocol(protocol))
    return NO;
  ClassData &data = realize(cls);
  if (reflectionOf(data).inheritsConformance &&
      class_conformsToProtocol(cls->superclass(), protocol))
    return NO;
  LockGuard guard(modelLock);
  if (mayAdopt(data, dataOf(protocol)) && includesProtocol(data.protocols, dataOf(protocol)))
    return NO;
  data.protocols.prepend(chunkOf(protocol));
  return YES;
}

Protocol *objc_allocateProtocol(const char *name) {
  if (!name || findProtocol(name))
    return nullptr;
  Protocol *protocol = makeProtocol(name);
  dataOf(protocol).isUnderConstruction = true;
  return protocol;
}

void objc_registerProtocol(Protocol *protocol) {
  LockGuard guard(modelLock);
  if (!protocol || !mayChange(protocol, __func__))
    return;
  ProtocolData &data = dataOf(protocol);
  data.isUnderConstruction = false;
  if (!findProtocol(data.name))
    nameProtocol(data);
}

void protocol_addMethodDescription(Protocol *protocol, SEL sel, const char *types, BOOL isRequired,
                                   BOOL isInstance) {
  if (!protocol || !sel || (!types && reflectionOfProtocol(protocol).stopsAtNull))
    return;
  SEL key = checkedAndInterned(sel);
  LockGuard guard(modelLock);
  if (!mayChange(protocol, __func__))
    return;
  char *copy = copyString(types ? types : "");
  Chunk<ProtocolMethod> *chunk = Chunk<ProtocolMethod>::make(1);
  chunk->storage[0] = {{processDialect().rootFormat().methodName(key, copy), copy}, key, copy};
  dataOf(protocol).methods[ProtocolData::kindOf(isRequired, isInstance)].append(chunk);
}

void protocol_addProtocol(Protocol *protocol, Protocol *parent) {
  if (!protocol || !parent)
    return;
  bool acceptsUnregistered = reflectionOfProtocol(protocol).extendsUnregistered;
  LockGuard guard(modelLock);
  if (!mayChange(protocol, __func__))
    return;
  if (dataOf(parent).isUnderConstruction && !acceptsUnregistered) {
    report("protocol_addProtocol: protocol '%s' is still under construction. Register it first.",
           dataOf(parent).name);
    return;
  }
  if (parent == protocol ||
      (!dataOf(protocol).heirs.empty() && protocol_conformsToProtocol(parent, protocol))) {
    report("protocol_addProtocol: protocol '%s' would inherit from itself.", dataOf(protocol).name);
    return;
  }
  dataOf(parent).heirs.push_back(&dataOf(protocol));
  dataOf(protocol).parents.append(chunkOf(parent));
}

void protocol_addProperty(Protocol *protocol, const char *name,
                          const objc_property_attribute_t *attributes, unsigned attributeCount,
                          BOOL isRequired, BOOL isInstance) {
  if (!protocol || !name)
    return;
  const Reflection &rules = reflectionOfProtocol(protocol);
  LockGuard guard(modelLock);
  if (mayChange(protocol, __func__) && rules.acceptsProtocolProperty(isRequired, isInstance))
    dataOf(protocol).properties[ProtocolData::kindOf(isRequired, isInstance)].append(
        makeProperty(name, rules.arrangeAttributes({attributes, attributeCount})));
}
