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
  // With class names and block signatures, where the compiler recorded them.
  const char *extendedTypes;
};

// Read without a lock; written under the model lock.
struct ProtocolData {
  // Indexed by kindOf().
  Chain<ProtocolMethod> methods[4];
  Chain<objc_property> properties[4];
  Chain<Protocol *> parents;
  // The record that objc_getProtocol gives.
  Protocol *canonical = nullptr;
  const char *name = nullptr;
  // The runtime's own definition, or none: the next image that defines the protocol replaces it.
  bool isProvisional = false;
  bool isUnderConstruction = false;

  static constexpr size_t kindOf(bool required, bool instance) {
    return (required ? 0 : 2) + (instance ? 0 : 1);
  }
};

// The start of a record in every format. Registering overwrites the first and last words.
struct ProtocolRecord {
  Class isa;
  const char *name;
  ProtocolData *data;
};

inline ProtocolData &dataOf(Protocol *protocol) {
  return *reinterpret_cast<ProtocolRecord *>(protocol)->data;
}

// Makes the record an object. Returns the canonical record of its name.
Protocol *registerProtocol(Protocol *record, const Format &format) REQUIRES(modelLock);

// Registers each record of a compiler's list.
Chunk<Protocol *> *readProtocols(std::span<Protocol *const> records, const Format &format)
    REQUIRES(modelLock);

// Makes a protocol without a name in the table, and later gives it that.
Protocol *makeProtocol(const char *name);
void nameProtocol(ProtocolData &data) REQUIRES(modelLock);

Protocol *findProtocol(const char *name);
Vector<Protocol *> listProtocols();

bool inheritsProtocol(const ProtocolData &data, const ProtocolData &wanted);

// Whether one of the protocols is the wanted one, or inherits it.
[[gnu::always_inline]] inline bool includesProtocol(const Chain<Protocol *> &protocols,
                                                    const ProtocolData &wanted) {
  return protocols.find([&](Protocol *protocol) {
    const ProtocolData &data = dataOf(protocol);
    return &data == &wanted || (!data.parents.empty() && inheritsProtocol(data, wanted));
  });
}

} // namespace herald
