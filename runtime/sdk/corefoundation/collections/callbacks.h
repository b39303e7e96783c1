// How a collection holds, compares and describes its values, which need not be objects.
#pragma once

#import "bridge.h"

namespace herald {

class Callbacks {
public:
  // Those for objects.
  Callbacks();

  // Takes any of the structures of callbacks. Null means plain pointers.
  template <typename Structure> explicit Callbacks(const Structure *given) {
    if (!given)
      return;
    retain_ = given->retain;
    release_ = given->release;
    describe_ = given->copyDescription;
    if constexpr (requires { given->equal; })
      equal_ = given->equal;
    if constexpr (requires { given->hash; })
      hash_ = given->hash;
  }

  const void *retain(const void *value) const { return retain_ ? retain_(nullptr, value) : value; }

  void release(const void *value) const {
    if (release_)
      release_(nullptr, value);
  }

  bool equal(const void *first, const void *second) const {
    return first == second || (equal_ && equal_(first, second));
  }

  size_t hash(const void *value) const { return hash_ ? hash_(value) : (size_t)value; }

  NSString *describe(const void *value) const;

  bool retainsObjects() const;

  // Whether an array of Foundation's does just what these ask, and whether a set does.
  bool suitsArray() const;
  bool suitsSet() const { return suitsArray() && hash_ == CFHash; }

private:
  CFArrayRetainCallBack retain_ = nullptr;
  CFArrayReleaseCallBack release_ = nullptr;
  CFArrayCopyDescriptionCallBack describe_ = nullptr;
  CFArrayEqualCallBack equal_ = nullptr;
  CFSetHashCallBack hash_ = nullptr;
};

// One class serves for a collection and its immutable form, and this tells them apart.
struct Mutations {
  unsigned long count = 0;
  bool forbidden = false;

  void note();
};

// Returns the values as an array that does not message them.
NSArray *arrayOf(const Callbacks &callbacks, const void *const *values, size_t count);

} // namespace herald
