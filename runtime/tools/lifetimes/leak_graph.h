// Which unreachable allocations own which: the cycles, and what has leaked only with its owner.
#pragma once

#include "tools/lifetimes/references.h"

namespace herald::tools {

class LeakGraph {
public:
  // A cycle starts at its oldest object, and its last reference leads back there.
  struct Cycle {
    id start;
    std::vector<const Reference *> references;
  };

  explicit LeakGraph(std::span<const Allocation> unreachable);

  // Says whether a leaked object holds this allocation, other than in a cycle with it.
  bool isHeld(size_t index) const { return components_[nodes_[index].component].isHeld; }

  // Returns the shortest cycles. Of many that are tangled together, it gives the first few.
  std::vector<Cycle> findCycles() const;

private:
  static constexpr size_t kNone = SIZE_MAX;

  struct Edge {
    size_t target;
    const Reference *reference;
  };
  struct Node {
    std::vector<Edge> edges;
    size_t component = kNone;
  };
  // The members of a component all lead to one another.
  struct Component {
    std::vector<size_t> members;
    bool isHeld = false;
  };

  void findEdges();
  void findComponents();
  void findHeldComponents();
  // Returns the edges from the node back to itself, or none.
  std::vector<Edge> shortestCycleThrough(size_t start) const;

  std::span<const Allocation> allocations_;
  std::vector<Node> nodes_;
  // Each comes after all that it leads to.
  std::vector<Component> components_;
};

} // namespace herald::tools
