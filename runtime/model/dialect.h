// Formats and dialects: how the shared code asks what differs between the ABIs. abi/ implements
// both.
//
// A format reads one layout of compiled records. A dialect is the behaviour of one original
// runtime: objc4, libobjc2 or GCC's libobjc. A class has the dialect of its root class, which
// answers every question about the class and its instances. The process's dialect answers the
// others.
#pragma once

#include "model/members.h"
#include "model/selector.h"

struct _Unwind_Exception;

namespace herald {

class Reflection;
struct ClassData;
struct ForeignPools;
struct ProtocolData;
class WeakVariables;

class Format {
public:
  // This many bytes make up a class record that the runtime allocates.
  size_t recordSize;
  // GNU code reads a class's word at 32, so the data pointer is at 64. It sends selector records.
  bool isGnu;

  // Returns the name in the record of a class or metaclass that is not realized.
  virtual const char *nameOf(Class cls) const = 0;
  // Reads the members of a class or metaclass whose superclass is realized. For a class, it also
  // fills in the size and the ivars.
  virtual Members readClass(Class cls, ClassData &data) const REQUIRES(modelLock) = 0;
  // Returns the function that must complete the class before it is read, or null.
  virtual _objc_swiftMetadataInitializer initializerOf(Class) const { return nullptr; }

  virtual Members readCategory(const void *record, bool classSide) const REQUIRES(modelLock) = 0;
  virtual void readProtocol(Protocol *record, ProtocolData &data) const REQUIRES(modelLock) = 0;

  // Returns what method_getName is to give for a method that is added with these types.
  virtual SEL methodName(SEL key, const char *) const { return key; }
  // Lets the format note in the record, for compiled code to see, that +initialize has finished.
  virtual void didInitialize(Class) const {}

protected:
  constexpr Format(size_t recordSize, bool isGnu) : recordSize(recordSize), isGnu(isGnu) {}
  ~Format() = default;
};

// The differences between dialects that a flag can state. Each comment says what true means.
struct Rules {
  const char *name;

  // Objects

  // The runtime packs the count of an instance into its isa.
  bool packsIsa;
  // Until a class is initialized even -retain is a real message, which starts +initialize.
  bool shortcutsAwaitInitialize;
  // Releasing a dying object, or making a weak reference to one, is fatal and not ignored.
  bool reportsUseOfDyingObjects;
  // A copying setter sends -copy, and not -copyWithZone:.
  bool copiesWithoutZone;
  // A nonatomic getter retains its result, and a store retains the value that is there already.
  bool accessorsAlwaysRetain;
  // An atomic getter sends -autorelease at once, and does not offer its result to the caller.
  bool gettersSendAutorelease;
  // object_copy takes the size of the whole object, and not of its extra bytes.
  bool copiesWholeSize;
  // class_createInstance and object_copy can make an instance of a metaclass.
  bool instantiatesMetaclasses;
  // In a process of this dialect, objc_retain moves a stack block to the heap.
  bool retainCopiesStackBlocks;
  // Code of this dialect may pop a pool again, or pop null to drain all that its thread has.
  bool reusesPools;
  // In a process of this dialect, objc_sync_exit returns this to a thread that lacks the monitor.
  int8_t notOwnerStatus;

  // Loading

  // Each +load runs inside an autorelease pool.
  bool poolsLoadMethods;

  // Reflection

  // These are the rules of the reflection functions: see reflection/rules.h.
  const Reflection *reflection;
};

enum class SendKind : uint8_t { Plain, Stret, Super, SuperStret };

// When the runtime asks +resolveInstanceMethod: or +resolveClassMethod: for a missing method.
enum class Resolving : uint8_t {
  // The cache then remembers that the method is missing.
  Once,
  AtEachMiss,
  // A Foundation asks it, as a step of forwarding.
  Never,
};

class Dialect : public Rules {
public:
  // Returns the format of the root classes and protocols that are made at run time.
  virtual const Format &rootFormat() const = 0;

  // Objects

  // Says whether the class's methods of this group do only what the runtime would do without them.
  virtual bool hasStockMethods(Class cls, MethodGroup group) const REQUIRES(modelLock) = 0;
  // Says whether the instances of this root class, and of all below it, follow their count word.
  virtual bool countsBeforeInstancesOf(Class /*root*/) const { return false; }
  // Says whether the instances of the class with this name are never counted or freed.
  virtual bool isImmortal(const char *) const { return false; }

  // The next three serve an object whose class has its own counting methods. They run with no lock.

  virtual bool allowsWeakReference(id object) const = 0;
  // Retains an object that a weak load has found, unless it is dying.
  virtual bool retainForWeakLoad(id object) const = 0;
  // Does what objc_autorelease does with the object.
  virtual id autorelease(id object) const = 0;

  // Adjusts the policy of a new association of this object, and says whether to make it at all.
  virtual bool adaptAssociation(id, objc_AssociationPolicy &) const { return true; }

  // Messages

  virtual Resolving resolving() const { return Resolving::Once; }
  // Returns the code that takes a message with no method, or null if nothing does. It may replace
  // the receiver.
  virtual IMP forward(id &receiver, SEL sel, SendKind kind) const = 0;
  // Returns what class_getMethodImplementation gives for a missing method.
  virtual IMP forwarderFor(SEL) const { return _objc_msgForward; }
  // Returns code to run in place of the method for this one message, or null. The class is
  // initialized, and the selector is a record.
  virtual IMP intercept(Class, SEL) const { return nullptr; }

  // Exceptions

  virtual void willThrow(id) const {}
  // Makes the object that a handler is to get for another language's exception. It returns false
  // if the dialect's personality has not chosen one.
  virtual bool takeBox(_Unwind_Exception *, id & /*box*/) const { return false; }
  // Says whether an object that nothing catches goes on to the C++ terminate handler.
  virtual bool runsTerminateHandler() const { return true; }

  // The process

  // Runs once, when this becomes the dialect of the process.
  virtual void didSettleProcess() const {}
  // Returns the kind of the process's weak variables, or null for ones that hold their object.
  virtual const WeakVariables *weakVariables() const { return nullptr; }
  // Returns the pools that a Foundation keeps in place of the runtime's, or null.
  virtual const ForeignPools *foreignPools() const { return nullptr; }
  // Returns a class for a name that objc_getClass has failed to find, or Nil.
  virtual Class supplyMissingClass(const char *) const { return nullptr; }
  // Says whether a __block variable without ARC copies the block in it, as it moves to the heap.
  virtual bool copiesBlocksInVariables() const { return false; }
  // Says whether the +load methods of an image that is opened from a +load wait for that to return.
  virtual bool defersNestedLoads() const { return true; }
  // Hears of each class and category once it is ready for use.
  virtual void didLoad(Class, const void * /*category*/) const {}

protected:
  explicit constexpr Dialect(Rules rules) : Rules(rules) {}
  ~Dialect() = default;
};

// A relaxed load of this is enough, because a dialect is a constant.
extern constinit std::atomic<const Dialect *> dialectOfProcess;

// Returns the dialect that answers the questions that concern no class.
inline const Dialect &processDialect() { return *dialectOfProcess.load(std::memory_order_relaxed); }

// Sets the dialect that serves until an image settles the matter.
void setDefaultDialect(const Dialect &dialect) REQUIRES(loaderLock);

// Makes this the dialect of the process for ever, unless an earlier image has chosen one.
void settleProcessDialect(const Dialect &dialect) REQUIRES(loaderLock);

} // namespace herald
