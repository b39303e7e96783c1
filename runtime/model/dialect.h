// The one way in which the model calls upwards. loader/ and gnustep/ implement it.
//
// A class's dialect has two independent parts. Its format says how its record is read. Its family,
// which is that of its root class, says how its objects behave where objc4 and GNUstep disagree.
#pragma once

#include "model/members.h"
#include "model/selector.h"

namespace herald {

struct ClassData;
struct ProtocolData;

class Format {
public:
  // The bytes in a class record that the runtime makes.
  size_t recordSize;
  // Compiled code reads the word at 32, so the data pointer is at 64, and selectors are aliases.
  bool isGnu;
  // object_getInstanceVariable gives the ivar's address, and its setters copy from an address.
  bool passesIvarsByAddress;

  // These read a class or metaclass that is not realized.
  virtual const char *nameOf(Class cls) const = 0;
  // The superclass is realized. Fills in the size and ivars of a class that is no metaclass.
  virtual Members readClass(Class cls, ClassData &data) const REQUIRES(modelLock) = 0;
  // A function that must complete the class first, or null.
  virtual _objc_swiftMetadataInitializer initializerOf(Class) const { return nullptr; }

  virtual Members readCategory(const void *record, bool classSide) const REQUIRES(modelLock) = 0;
  virtual void readProtocol(Protocol *record, ProtocolData &data) const REQUIRES(modelLock) = 0;

  // What method_getName gives for a method that is added with these types.
  virtual SEL methodName(SEL key, const char *) const { return key; }
  virtual void didInitialize(Class) const {}

protected:
  constexpr Format(size_t recordSize, bool isGnu, bool passesIvarsByAddress)
      : recordSize(recordSize), isGnu(isGnu), passesIvarsByAddress(passesIvarsByAddress) {}
  ~Format() = default;
};

// Every difference between the families. Those marked "process" have no class to decide them, and
// follow processFamily().
struct FamilyRules {
  const char *name;
  // The count is in the word before the object, and the isa is a plain pointer.
  bool countsBeforeObject;
  // Until then even -retain is a real message, which starts +initialize.
  bool shortcutsAwaitInitialize;
  // Releasing a dying object, or making a weak reference to one, is fatal; otherwise it is ignored.
  bool reportsUseOfDyingObjects;
  bool roundsInstanceSize;
  bool inheritsConformance;
  bool poolsLoadMethods;
  // A copying setter sends -copy, and not -copyWithZone:.
  bool copiesWithoutZone;
  // -autorelease ends in objc_autorelease, so that function must not send it again.
  bool autoreleaseCallsRuntime;
  // Process: a pool's token can be popped again and again.
  bool poolTokensAreReusable;
  // Process: a weak variable holds a shared cell, not the object, and so survives realloc.
  bool weakVariablesCanMove;
  // Process: objc_retain moves a stack block to the heap.
  bool retainCopiesStackBlocks;
};

enum class SendKind : uint8_t { Plain, Stret, Super, SuperStret };

class Family : public FamilyRules {
public:
  // Whether the class does nothing in these methods that the runtime would not do itself.
  virtual bool hasStockMethods(Class cls, MethodGroup group) const REQUIRES(modelLock) = 0;
  // Whether the instances of the class with this name are never counted or freed.
  virtual bool isImmortal(const char *) const { return false; }

  // For a class with its own counts. The second runs under the object's references lock.
  virtual bool allowsWeakReference(id object) const = 0;
  virtual bool retainForWeakLoad(id object) const = 0;

  // Whether a Foundation has taken over asking resolvers, and forwarding.
  virtual bool resolvesMisses() const { return false; }
  virtual bool answersMisses() const { return false; }
  // The code to run for a message with no method, or null. It may replace the receiver.
  virtual IMP answerMiss(id &, SEL, SendKind) const { return nullptr; }
  // Code to run in place of reporting the message, or null.
  virtual IMP lastResort(id) const { return nullptr; }
  // What class_getMethodImplementation gives for a missing method.
  virtual IMP forwarderFor(SEL) const { return _objc_msgForward; }
  // Other code to run for an alias whose types are not its method's, or null. It is not cached.
  virtual IMP answerTypeMismatch(Class, SEL) const { return nullptr; }

  virtual void willThrow(id) const {}

  // Process: the last resort of objc_getClass, and news of each class and category.
  virtual Class supplyMissingClass(const char *) const { return nullptr; }
  virtual void didLoad(Class, const void * /*category*/) const {}

protected:
  explicit constexpr Family(FamilyRules rules) : FamilyRules(rules) {}
  ~Family() = default;
};

// objc4's, until the first GNUstep-family image is loaded. New root classes get this dialect.
struct ProcessDialect {
  std::atomic<const Format *> format;
  std::atomic<const Family *> family;
};
inline constinit ProcessDialect processDialect{};

// Relaxed: formats and families are constants.
inline const Format &processFormat() {
  return *processDialect.format.load(std::memory_order_relaxed);
}
inline const Family &processFamily() {
  return *processDialect.family.load(std::memory_order_relaxed);
}

} // namespace herald
