// Weak variables as libobjc2 has them. Each holds a cell, which all of an object's variables share,
// and the cell holds the object. GNUstep's Foundation moves its weak variables with realloc, which
// only a cell allows.
//
// Invariant: a cell lets go of its object only under the references lock of the cell's own address.
#include "abi/gnu/dialect.h"
#include "objects/side_table.h"
#include "objects/weak_algorithm.h"

namespace herald::gnu {
namespace {

struct Cell {
  // This lies where an object has its isa.
  const void *mark;
  Disguised object;
  // These are the variables that hold the cell, and the object while it lives.
  std::atomic<size_t> users;

  static constexpr char kMark = 0;

  // Returns the cell that a variable holds, or null if it holds an object that is never freed.
  static Cell *in(id held) {
    bool isCell =
        isaWordOf(held).load(std::memory_order_relaxed) == reinterpret_cast<uintptr_t>(&kMark);
    return isCell ? reinterpret_cast<Cell *>(held) : nullptr;
  }

  // Relaxed: the caller has reached the cell through another user, under that one's lock.
  void addUser() { fetchAndAdd(users, 1, std::memory_order_relaxed); }

  void dropUser() {
    race_detector::releasing(this);
    // Release and acquire: pairs with itself, so the cell is freed after every use of it.
    if (fetchAndAdd(users, -1, std::memory_order_acq_rel) != 1)
      return;
    race_detector::acquired(this);
    free(this);
  }
};

// This is under the references locks of the objects.
constinit SideTable<Cell *> cells;

class CellVariables final : public WeakAlgorithm<CellVariables> {
public:
  static id enroll(id object, id *) {
    Cell *&cell = cells.findOrAdd(object);
    if (cell)
      cell->addUser();
    else
      cell = create<Cell>(&Cell::kMark, disguise(object), size_t{2});
    // Whoever finds the cell in a variable takes the cell's lock, which this thread does not hold.
    race_detector::releasing(&stripeOf(cell).references);
    return reinterpret_cast<id>(cell);
  }

  static void withdraw(id held, id *) {
    if (Cell *cell = Cell::in(held))
      cell->dropUser();
  }

  // A variable lets go of a dead object's cell here.
  static id referentOf(id held, id *location) {
    Cell *cell = Cell::in(held);
    id object = cell ? reveal<objc_object>(cell->object) : held;
    if (!object) {
      write(location, nullptr);
      cell->dropUser();
    }
    return object;
  }

  void destroy(id *location) const override {
    withHeld(location, [location](ReferenceGuard &, id held) {
      // A second destruction must not drop the cell again.
      write(location, nullptr);
      withdraw(held, location);
      return held;
    });
  }

  void copy(id *destination, id *source) const override {
    transfer(destination, source, [](id held) {
      if (Cell *cell = Cell::in(held))
        cell->addUser();
    });
  }

  void move(id *destination, id *source) const override {
    transfer(destination, source, [source](id) { write(source, nullptr); });
  }

  Stripe &clear(id object) const override {
    Cell *cell = nullptr;
    {
      ReferenceGuard guard(object);
      cell = cells.take(object);
    }
    Stripe &stripe = stripeOf(cell);
    if (cell) {
      LockGuard guard(stripe.references);
      cell->object = disguise(nullptr);
      cell->dropUser();
    }
    return stripe;
  }
};

constexpr CellVariables kCellVariables;

} // namespace

const WeakVariables *GnuDialect::weakVariables() const { return &kCellVariables; }

} // namespace herald::gnu

using namespace herald;

BOOL objc_delete_weak_refs(id object) {
  if (isTaggedOrNil(object))
    return NO;
  if (Instance(object).flags & kStockCounts && !_objc_rootIsDeallocating(object))
    return NO;
  clearWeakReferences(object);
  return YES;
}
