// Finding a member by name in order to add one, in a time that does not grow with their number.
//
// Readers search a class's chains from end to end, which is fastest for the few members that nearly
// every class has. A chain that has been added to many times gets an index, which only writers use.
#pragma once

#include "model/protocol.h"

namespace herald {

inline const char *memberName(const objc_ivar &ivar) { return ivar.name; }
inline const char *memberName(const objc_property &property) { return property.name; }
inline const char *memberName(Protocol *protocol) { return dataOf(protocol).name; }

template <typename Member> class MemberIndex {
public:
  // Returns the chain's first member with this name, or null.
  static Member *find(const Chain<Member> &chain, const char *name) REQUIRES(modelLock) {
    if (!isLong(chain))
      return chain.find([name](const Member &one) { return isSameText(memberName(one), name); });
    MemberIndex &index = (*indexes)[&chain];
    index.catchUp(chain);
    auto found = index.members_.find(Name(name));
    return found == index.members_.end() ? nullptr : found->second;
  }

  // Drops the index of a chain that is about to be freed.
  static void forget(const Chain<Member> &chain) REQUIRES(modelLock) {
    if (isLong(chain))
      indexes->erase(&chain);
  }

private:
  // Says whether the chain has enough chunks to be worth an index.
  static bool isLong(const Chain<Member> &chain) {
    constexpr size_t kFewChunks = 32;
    const Chunk<Member> *chunk = chain.firstChunk();
    for (size_t passed = 0; chunk && passed < kFewChunks; ++passed)
      chunk = chunk->next;
    return chunk != nullptr;
  }

  // Takes in the chunks that have been added at either end since the last call.
  void catchUp(const Chain<Member> &chain) REQUIRES(modelLock) {
    Vector<Member *> earlier;
    for (Chunk<Member> *chunk = chain.firstChunk(); chunk != first_; chunk = chunk->next)
      for (Member &member : chunk->items())
        earlier.push_back(&member);
    for (; !earlier.empty(); earlier.pop_back())
      members_.insert_or_assign(Name(memberName(*earlier.back())), earlier.back());
    for (Chunk<Member> *chunk = last_ ? last_->next.load() : nullptr; chunk; chunk = chunk->next)
      for (Member &member : chunk->items())
        members_.try_emplace(Name(memberName(member)), &member);
    first_ = chain.firstChunk();
    last_ = first_->last;
  }

  static inline constinit Lazy<Map<const void *, MemberIndex>> indexes GUARDED_BY(modelLock);

  Map<Name, Member *, Name::Hash> members_;
  Chunk<Member> *first_ = nullptr;
  Chunk<Member> *last_ = nullptr;
};

} // namespace herald
