// What GNUstep's dialect and GCC's have in common.
//
// GCC's library has no reference counts, weak references or pools. Code of its ABI that is linked
// with Herald may use them all the same, and gets libobjc2's rules.
#pragma once

#include "model/class.h"

namespace herald::gnu {

class GnuDialect : public Dialect {
public:
  // Returns the class's dialect, or null if that is Apple's.
  static const GnuDialect *of(const ClassData &data) {
    return data.dialect->packsIsa ? nullptr : static_cast<const GnuDialect *>(data.dialect);
  }

  bool hasStockMethods(Class cls, MethodGroup group) const final REQUIRES(modelLock);
  bool isImmortal(const char *className) const final;
  bool allowsWeakReference(id object) const final;
  bool retainForWeakLoad(id object) const final;
  id autorelease(id object) const final;
  bool adaptAssociation(id object, objc_AssociationPolicy &policy) const final;

  IMP forward(id &receiver, SEL sel, SendKind kind) const final;
  IMP forwarderFor(SEL sel) const final;

  bool runsTerminateHandler() const final { return false; }
  bool defersNestedLoads() const final { return false; }

  void didSettleProcess() const override;
  const WeakVariables *weakVariables() const final;
  const ForeignPools *foreignPools() const final;
  Class supplyMissingClass(const char *name) const override;
  void didLoad(Class cls, const void *category) const final;

  // Returns the code that a Foundation's hooks give for a missing method, or null. It may replace
  // the receiver of a message that is not to super.
  virtual IMP askForwardHooks(id &receiver, SEL sel, SendKind kind) const = 0;

protected:
  using Dialect::Dialect;
  ~GnuDialect() = default;

  virtual bool hasForwardHooks() const = 0;
  // Returns the code for a message that no hook or handler has taken, or null to report it. It may
  // replace the receiver.
  virtual IMP lastResort(id &receiver, SEL sel, SendKind kind) const = 0;
  // Says whether an object with its own counts may still be given to a weak load.
  virtual bool isAliveForWeakLoad(id) const { return true; }
};

// Returns _objc_msgForward, or its _stret form if the selector's types call for that.
IMP forwarderFor(SEL sel);

} // namespace herald::gnu
