#include "model/protocol.h"

#include "model/object.h"
#include "model/swift_names.h"

#include <algorithm>

namespace herald {
namespace {

struct NamedProtocol {
  Name name;
  ProtocolData *data;

  size_t hash() const { return name.hash; }
};

// These are written under the model lock.
constinit SharedIndex<NamedProtocol> protocols;
constinit std::atomic<Class> classOfNewProtocols = &protocolClass;
constinit bool areSomeHidden GUARDED_BY(modelLock) = false;

auto matching(const Name &name) {
  return [&name](const NamedProtocol &entry) ALWAYS_INLINE { return entry.name == name; };
}

ProtocolData *findData(const Name &name) {
  NamedProtocol *entry = protocols.find(name.hash, matching(name));
  return entry ? entry->data : nullptr;
}

void addName(const Name &name, ProtocolData &data) {
  protocols.put(create<NamedProtocol>(name, &data), matching(name));
}

bool isEmpty(const ProtocolData &data) {
  return data.parents.empty() && std::ranges::all_of(data.methods, &Chain<ProtocolMethod>::empty) &&
         std::ranges::all_of(data.properties, &Chain<objc_property>::empty);
}

// Enters the protocol among the heirs of each of its parents.
void noteAsHeir(const ProtocolData &data) REQUIRES(modelLock) {
  data.parents.forEach([&](Protocol *parent)
                           UNCHECKED_LOCKING { dataOf(parent).heirs.push_back(&data); });
}

// Replaces a provisional definition with the record's, unless that is empty. A reader may be inside
// the old one, so it stays allocated.
void redefine(ProtocolData &data, Protocol *record, const Format &format) REQUIRES(modelLock) {
  static constinit Vector<ProtocolData *> superseded GUARDED_BY(modelLock);
  ProtocolData fresh;
  format.readProtocol(record, fresh);
  if (isEmpty(fresh))
    return;
  ProtocolData &old = *superseded.emplace_back(create<ProtocolData>());
  auto replace = [](auto &retired, auto &current, const auto &next) {
    retired.share(current);
    current.share(next);
  };
  for (size_t kind = 0; kind < std::size(data.methods); ++kind) {
    replace(old.methods[kind], data.methods[kind], fresh.methods[kind]);
    replace(old.properties[kind], data.properties[kind], fresh.properties[kind]);
  }
  replace(old.parents, data.parents, fresh.parents);
  noteAsHeir(data);
  data.isProvisional = false;
}

} // namespace

bool isProtocol(Protocol *object) {
  if (isTaggedOrNil(object))
    return false;
  Class cls = classOfUntagged(object);
  return cls == &protocolClass || cls == classOfNewProtocols;
}

void setClassOfNewProtocols(Class cls) { classOfNewProtocols = cls; }

void setProtocolsHidden(bool areHidden) {
  if (std::exchange(areSomeHidden, areHidden) != areHidden)
    protocols.forEach([areHidden](NamedProtocol *entry) { entry->data->isHidden = areHidden; });
}

Protocol *registerProtocol(Protocol *record, const Format &format) {
  auto &header = *reinterpret_cast<ProtocolRecord *>(record);
  if (isProtocol(record))
    return header.data->canonical;

  ProtocolData *data = findData(header.name);
  bool isNew = !data;
  if (isNew) {
    data = create<ProtocolData>();
    const char *readable = copyReadableSwiftName(header.name);
    data->name = readable ? readable : header.name;
    data->canonical = record;
    format.readProtocol(record, *data);
    noteAsHeir(*data);
    // GCC emits an empty record where it has seen only a forward declaration.
    data->isProvisional = isEmpty(*data);
  } else if (data->isProvisional) {
    redefine(*data, record, format);
  }
  header.data = data;
  header.isa = format.isGnu ? classOfNewProtocols.load() : &protocolClass;
  // The program has a protocol of the hidden one's name, and gets its own record back.
  if (data->isHidden) {
    data->canonical = record;
    data->isHidden = false;
  }
  if (isNew) {
    nameProtocol(*data);
    if (data->name != header.name)
      addName(header.name, *data);
  }
  return data->canonical;
}

Chunk<Protocol *> *readProtocols(std::span<Protocol *const> records, const Format &format) {
  return Chunk<Protocol *>::from(records, [&](Protocol *record) UNCHECKED_LOCKING {
    return registerProtocol(record, format);
  });
}

Protocol *makeProtocol(const char *name) {
  auto *data = create<ProtocolData>();
  data->name = copyString(name);
  data->canonical = reinterpret_cast<Protocol *>(
      create<ProtocolRecord>(classOfNewProtocols.load(), data->name, data));
  return data->canonical;
}

void nameProtocol(ProtocolData &data) { addName(data.name, data); }

[[gnu::flatten]] Protocol *findProtocol(const char *name) {
  ProtocolData *data = findData(name);
  return data && LIKELY(!data->isHidden) ? data->canonical : nullptr;
}

Vector<Protocol *> listProtocols() {
  Vector<Protocol *> list;
  protocols.forEach([&](const NamedProtocol *entry) {
    if (entry->name.text == entry->data->name && !entry->data->isHidden)
      list.push_back(entry->data->canonical);
  });
  return list;
}

bool inheritsProtocol(const ProtocolData &data, const ProtocolData &wanted) {
  return includesProtocol(data.parents, wanted);
}

} // namespace herald
