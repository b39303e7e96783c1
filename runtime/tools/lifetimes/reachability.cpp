#include "tools/lifetimes/reachability.h"

#include "tools/base/private_heap.h"
#include "tools/lifetimes/zombies.h"

#include <Block_private.h>
#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <cstring>
#include <unistd.h>

namespace herald::tools {
namespace {

std::vector<Range> writableMappings() {
  FILE *maps = fopen("/proc/self/maps", "re");
  if (!maps)
    _exit(EXIT_FAILURE);
  std::vector<Range> mappings;
  Range range{};
  char rights[5];
  while (fscanf(maps, "%" SCNxPTR "-%" SCNxPTR " %4s%*[^\n]", &range.begin, &range.end, rights) ==
         3)
    // Shared memory may be a device or a huge file.
    if (strncmp(rights, "rw", 2) == 0 && rights[3] == 'p')
      mappings.push_back(range);
  // Closing the file could unmap memory that is in the list.
  return mappings;
}

// Returns the heap block that the allocation holds, or null. Padding may come before it.
id blockIn(Range range) {
  constexpr size_t kStep = alignof(max_align_t), kMostPadding = 256;
  for (uintptr_t start = range.begin;
       start + sizeof(Block_layout) <= range.end && start < range.begin + kMostPadding;
       start += kStep) {
    auto *block = reinterpret_cast<Block_layout *>(start);
    if (isBlock(reinterpret_cast<id>(block)) && block->flags & BLOCK_NEEDS_FREE)
      return reinterpret_cast<id>(block);
  }
  return nullptr;
}

std::vector<Allocation> listWithLiveObjects() {
  std::vector<Allocation> allocations = listAllocations();
  for (Allocation &each : allocations) {
    if (!each.object)
      each.object = blockIn(each.range);
    else if (isZombie(each.object))
      each.object = nullptr;
  }
  return allocations;
}

class Marker {
public:
  explicit Marker(std::span<const Allocation> allocations)
      : allocations_(allocations), isReached_(allocations.size()) {}

  // Marks all that these words lead to.
  void markFrom(std::span<const uintptr_t> words) {
    for (markTargets(words); !pending_.empty();) {
      Range next = pending_.back();
      pending_.pop_back();
      markTargets(wordsIn(next));
    }
  }

  bool isReached(size_t index) const { return isReached_[index]; }

private:
  void markTargets(std::span<const uintptr_t> words) {
    for (uintptr_t word : words) {
      if (auto index = findAllocation(allocations_, word); index && !isReached_[*index]) {
        isReached_[*index] = true;
        pending_.push_back(allocations_[*index].range);
      }
    }
  }

  std::span<const Allocation> allocations_;
  std::vector<bool> isReached_;
  std::vector<Range> pending_;
};

// Marks from what the mappings hold outside the holes. Both are in order.
void markFromRoots(Marker &marker, std::span<const Range> mappings, std::span<const Range> holes) {
  auto hole = holes.begin();
  uintptr_t done = 0;
  for (Range mapping : mappings) {
    done = std::max(done, mapping.begin);
    for (; hole != holes.end() && hole->begin < mapping.end; ++hole) {
      marker.markFrom(wordsIn({done, hole->begin}));
      done = std::max(done, hole->end);
    }
    marker.markFrom(wordsIn({done, mapping.end}));
  }
}

} // namespace

bool isBlock(id object) { return *reinterpret_cast<void **>(object) == _NSConcreteMallocBlock; }

std::optional<size_t> findAllocation(std::span<const Allocation> allocations, uintptr_t address) {
  if (allocations.empty() || address < allocations.front().range.begin)
    return {};
  auto next = std::ranges::upper_bound(allocations, address, {},
                                       [](const Allocation &each) { return each.range.begin; });
  size_t index = next - allocations.begin() - 1;
  return allocations[index].range.contains(address) ? std::optional(index) : std::nullopt;
}

Census findUnreachable(const ExitingThread &thread) {
  for (const Allocation &each : listWithLiveObjects())
    if (each.object)
      runtime->clearWeakReferences(each.object);
  std::vector<Range> mappings = writableMappings();
  std::vector<Allocation> allocations = listWithLiveObjects();

  std::vector<Range> holes{thread.unusedStack};
  for (const Allocation &each : allocations)
    holes.push_back(each.range);
  holes.insert(holes.end(), privateMemory().begin(), privateMemory().end());
  std::ranges::sort(holes, {}, &Range::begin);

  Marker marker(allocations);
  marker.markFrom(thread.registers);
  markFromRoots(marker, mappings, holes);

  // What a class makes as it sets itself up is made once, and is as a rule meant to last. The
  // compiler drops a static variable that is only ever set, so nothing need point at it.
  Census census;
  for (size_t index = 0; index < allocations.size(); ++index) {
    if (const Allocation &each = allocations[index];
        each.object && each.birth.isInClassSetup && !marker.isReached(index)) {
      marker.markFrom({&each.range.begin, 1});
      ++census.excusedObjects;
    }
  }
  for (size_t index = 0; index < allocations.size(); ++index) {
    bool isObject = allocations[index].object;
    census.objects += isObject;
    if (!marker.isReached(index)) {
      census.unreachable.push_back(allocations[index]);
      census.leakedObjects += isObject;
    }
  }
  return census;
}

} // namespace herald::tools
