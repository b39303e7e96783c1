// Weak references.
#pragma once

#include "objects/pins.h"

namespace herald {

// What a process's weak variables hold, and how they are used. weak_algorithm.h implements it.
class WeakVariables {
public:
  // These two return the object, or nil if it is dying or refuses weak references.
  virtual id init(id *location, id object) const = 0;
  virtual id store(id *location, id object) const = 0;

  virtual id loadRetained(id *location) const = 0;
  virtual void destroy(id *location) const = 0;
  virtual void copy(id *destination, id *source) const = 0;
  virtual void move(id *destination, id *source) const = 0;

  // Makes every variable of the object give nil. It returns the stripe in which loads that began
  // earlier may still have the object pinned.
  virtual Stripe &clear(id object) const = 0;

protected:
  ~WeakVariables() = default;
};

// Returns the kind that the process uses. The process's dialect chooses it at the first call.
const WeakVariables &weakVariables();

// Clears the weak variables of an object whose memory the caller frees.
inline void clearWeakReferences(id object) {
  Pin::awaitOthers(weakVariables().clear(object), object);
}

} // namespace herald
