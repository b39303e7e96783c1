// A set of addresses, most often one or two, kept in a form that leak checkers pass over.
#pragma once

#include "support/containers.h"

namespace herald {

// Copies share their storage, and clear() frees it. Null cannot be a member.
template <typename T> class SmallSet {
public:
  void insert(T *member) {
    Disguised wanted = disguise(member);
    if (inlineSlot(wanted))
      return;
    Disguised *free = more_ ? nullptr : inlineSlot(0);
    if (free)
      *free = wanted;
    else
      (more_ ? more_ : more_ = create<Set<Disguised>>())->insert(wanted);
  }

  void erase(T *member) {
    if (Disguised *slot = inlineSlot(disguise(member))) {
      *slot = 0;
    } else if (more_) {
      if (auto entry = more_->find(disguise(member)); entry != more_->end())
        eraseAndShrink(*more_, entry);
      if (more_->empty())
        destroy(std::exchange(more_, nullptr));
    }
  }

  size_t size() const { return (first_ != 0) + (second_ != 0) + (more_ ? more_->size() : 0); }

  template <typename Action> void forEach(Action action) const {
    for (Disguised member : {first_, second_})
      if (member)
        action(reveal<T>(member));
    if (more_)
      for (Disguised member : *more_)
        action(reveal<T>(member));
  }

  void clear() {
    destroy(more_);
    *this = {};
  }

private:
  Disguised *inlineSlot(Disguised value) {
    return first_ == value ? &first_ : second_ == value ? &second_ : nullptr;
  }

  Disguised first_ = 0;
  Disguised second_ = 0;
  Set<Disguised> *more_ = nullptr;
};

} // namespace herald
