#include "tools/lifetimes/leak_graph.h"

#include "tools/lifetimes/reachability.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace herald::tools {

LeakGraph::LeakGraph(std::span<const Allocation> unreachable)
    : allocations_(unreachable), nodes_(unreachable.size()) {
  findEdges();
  findComponents();
  findHeldComponents();
}

void LeakGraph::findEdges() {
  for (size_t index = 0; index < nodes_.size(); ++index) {
    for (const uintptr_t &word : wordsIn(allocations_[index].range)) {
      std::optional<size_t> target = findAllocation(allocations_, word);
      // Nothing owns an object by way of a pointer into its middle.
      if (!target ||
          (allocations_[*target].object && word != addressOf(allocations_[*target].object)))
        continue;
      const Reference &reference = referenceAt(allocations_[index], addressOf(&word));
      if (reference.ownership != Ownership::DoesNotOwn)
        nodes_[index].edges.push_back({*target, &reference});
    }
  }
}

// This is Tarjan's algorithm. It keeps a stack of its own, since a leaked list may be long.
void LeakGraph::findComponents() {
  struct Visit {
    size_t order = kNone, lowest = kNone, nextEdge = 0;
  };
  std::vector<Visit> visits(nodes_.size());
  std::vector<size_t> path, unassigned;
  size_t visited = 0;
  auto enter = [&](size_t index) {
    visits[index].order = visits[index].lowest = visited++;
    path.push_back(index);
    unassigned.push_back(index);
  };
  auto closeComponent = [&](size_t first) {
    Component &component = components_.emplace_back();
    for (; nodes_[first].component == kNone; unassigned.pop_back()) {
      component.members.push_back(unassigned.back());
      nodes_[unassigned.back()].component = components_.size() - 1;
    }
  };

  for (size_t root = 0; root < nodes_.size(); ++root) {
    if (visits[root].order == kNone)
      enter(root);
    while (!path.empty()) {
      size_t index = path.back();
      Visit &visit = visits[index];
      if (visit.nextEdge == nodes_[index].edges.size()) {
        path.pop_back();
        if (visit.lowest == visit.order)
          closeComponent(index);
      } else if (size_t next = nodes_[index].edges[visit.nextEdge].target;
                 visits[next].order == kNone) {
        enter(next);
      } else {
        if (nodes_[next].component == kNone)
          visit.lowest = std::min(visit.lowest, visits[next].lowest);
        ++visit.nextEdge;
      }
    }
  }
}

void LeakGraph::findHeldComponents() {
  for (size_t owner = components_.size(); owner-- > 0;) {
    const auto &[members, isHeld] = components_[owner];
    auto isObject = [&](size_t index) { return allocations_[index].object != nullptr; };
    if (!isHeld && std::ranges::none_of(members, isObject))
      continue;
    for (size_t index : members)
      for (const Edge &edge : nodes_[index].edges)
        if (size_t target = nodes_[edge.target].component; target != owner)
          components_[target].isHeld = true;
  }
}

std::vector<LeakGraph::Edge> LeakGraph::shortestCycleThrough(size_t start) const {
  // This has, for each node that is reached, the node before it and the edge from there.
  std::map<size_t, std::pair<size_t, Edge>> arrivals;
  std::vector<size_t> queue{start};
  for (size_t done = 0; done < queue.size() && !arrivals.contains(start); ++done)
    for (const Edge &edge : nodes_[queue[done]].edges)
      if (nodes_[edge.target].component == nodes_[start].component &&
          arrivals.try_emplace(edge.target, queue[done], edge).second)
        queue.push_back(edge.target);
  std::vector<Edge> cycle;
  for (auto step = arrivals.find(start); step != arrivals.end();) {
    auto [before, edge] = step->second;
    cycle.push_back(edge);
    step = before == start ? arrivals.end() : arrivals.find(before);
  }
  std::ranges::reverse(cycle);
  return cycle;
}

std::vector<LeakGraph::Cycle> LeakGraph::findCycles() const {
  constexpr size_t kMostInOneComponent = 8;
  auto ageOf = [&](size_t index) {
    return allocations_[index].object ? allocations_[index].serial : UINT64_MAX;
  };
  std::vector<Cycle> cycles;
  for (const Component &component : components_) {
    std::vector<size_t> members = component.members;
    std::ranges::sort(members, {}, ageOf);
    std::set<size_t> shown;
    size_t searches = 0;
    for (size_t start : members) {
      if (!allocations_[start].object || shown.contains(start) || ++searches > kMostInOneComponent)
        continue;
      std::vector<Edge> edges = shortestCycleThrough(start);
      if (edges.empty())
        continue;
      auto oldest =
          std::ranges::min_element(edges, {}, [&](Edge edge) { return ageOf(edge.target); });
      Cycle &cycle = cycles.emplace_back(Cycle{allocations_[oldest->target].object, {}});
      std::ranges::rotate(edges, oldest + 1);
      for (const Edge &edge : edges) {
        shown.insert(edge.target);
        if (!edge.reference->label.empty())
          cycle.references.push_back(edge.reference);
      }
    }
  }
  return cycles;
}

} // namespace herald::tools
