// The lists that the "copy" functions return.
#pragma once

#include "support/chain.h"
#include "support/containers.h"
#include "support/initialized.h"

#include <algorithm>

namespace herald {

// Returns the items in one malloc block that ends with a zeroed entry, or null if there are none.
template <typename T, typename Count> T *copyList(const Vector<T> &items, Count *outCount) {
  giveResult(outCount, static_cast<Count>(items.size()));
  if (items.empty())
    return nullptr;
  auto *list = static_cast<T *>(allocate((items.size() + 1) * sizeof(T)));
  *std::ranges::copy(items, list).out = T{};
  return list;
}

// Returns such a list of convert(item) for each item of the chain. Null stands for an empty chain.
template <typename T, typename Convert>
auto *copyList(const Chain<T> *chain, unsigned *outCount, Convert convert) {
  Vector<std::invoke_result_t<Convert, T &>> items;
  if (chain)
    chain->forEach([&](T &item) { items.push_back(convert(item)); });
  return copyList(items, outCount);
}

// Returns such a list of the addresses of the chain's items.
template <typename T> T **copyAddresses(const Chain<T> *chain, unsigned *outCount) {
  return copyList(chain, outCount, [](T &item) { return &item; });
}

} // namespace herald
