// Protocols. Each image has its own record of a protocol, and all records of a name share one
// ProtocolData, so two protocols are equal when their data is.
#pragma once

#include "model/class.h"
#include "support/name.h"

extern "C" [[gnu::visibility("default")]] objc_class protocolClass asm("OBJC_CLASS_$_Protocol");

namespace herald {

struct ProtocolMethod {
  objc_method_description description;
  SEL key;
  // These have class names and block signatures, where the compiler recorded them.
  const char *extendedTypes;
};

// This is read without a lock, and written under the model lock.
struct ProtocolData {
  // These two are indexed by kindOf().
  Chain<ProtocolMethod> methods[4];
  Chain<objc_property> properties[4];
  Chain<Protocol *> parents;
  // These have listed this protocol among their parents.
  Vector<const ProtocolData *> heirs GUARDED_BY(modelLock);
  // This is the record that objc_getProtocol gives.
  Protocol *canonical = nullptr;
  const char *name = nullptr;
  // The definition is the runtime's own or is empty, so the next image that has one replaces it.
  bool isProvisional = false;
  bool isUnderConstruction = false;
  // The protocol is the runtime's own, and no lookup or list is to show it.
  std::atomic<bool> isHidden = false;

  static constexpr size_t kindOf(bool required, bool instance) {
    return (required ? 0 : 2) + (instance ? 0 : 1);
  }
};

// A record starts like this in every format. Registering overwrites the first and last words.
struct ProtocolRecord {
  Class isa;
  const char *name;
  ProtocolData *data;
};

inline ProtocolData &dataOf(Protocol *protocol) {
  return *reinterpret_cast<ProtocolRecord *>(protocol)->data;
}

// Says whether the object, which may be nil or of any class, is a protocol.
bool isProtocol(Protocol *object);

// Chooses the class of the protocols of GNU images, and of those made at run time, from now on.
void setClassOfNewProtocols(Class cls) REQUIRES(modelLock);

// Hides all the protocols that there are now, or shows the hidden ones again.
void setProtocolsHidden(bool areHidden) REQUIRES(modelLock);

// Makes the record an object. Returns the canonical record of its name.
Protocol *registerProtocol(Protocol *record, const Format &format) REQUIRES(modelLock);

// Registers each record of a compiler's list.
Chunk<Protocol *> *readProtocols(std::span<Protocol *const> records, const Format &format)
    REQUIRES(modelLock);

// Makes an empty protocol, which findProtocol() does not yet know.
Protocol *makeProtocol(const char *name);
// Lets findProtocol() find the protocol.
void nameProtocol(ProtocolData &data) REQUIRES(modelLock);

// Returns the protocol with this name, or nil. It takes no lock.
Protocol *findProtocol(const char *name);
// Returns every protocol that has a name.
Vector<Protocol *> listProtocols();

// Says whether the wanted protocol is among the ancestors of the other.
bool inheritsProtocol(const ProtocolData &data, const ProtocolData &wanted);

// Says whether one of the protocols is the wanted one, or inherits it.
[[gnu::always_inline]] inline bool includesProtocol(const Chain<Protocol *> &protocols,
                                                    const ProtocolData &wanted) {
  return protocols.find([&](Protocol *protocol) {
    const ProtocolData &data = dataOf(protocol);
    return &data == &wanted || (!data.parents.empty() && inheritsProtocol(data, wanted));
  });
}

} // namespace herald
