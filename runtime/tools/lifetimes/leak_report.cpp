#include "tools/lifetimes/leak_report.h"

#include "tools/base/symbols.h"
#include "tools/base/tally.h"
#include "tools/lifetimes/leak_graph.h"

#include <algorithm>

namespace herald::tools {
namespace {

std::string describeCycle(const LeakGraph::Cycle &cycle) {
  constexpr size_t kMostShown = 10;
  std::span references = cycle.references;
  std::string text;
  for (const Reference *each : references.first(std::min(references.size(), kMostShown)))
    text += each->label + " -> ";
  if (references.size() > kMostShown)
    text += format("%zu more -> ", references.size() - kMostShown);
  bool isCertain = std::ranges::all_of(
      references, [](const Reference *each) { return each->ownership == Ownership::Owns; });
  return text + titleOf(cycle.start) + (isCertain ? "" : ", if those ivars retain");
}

// Returns the first frame outside Foundation, which says more than the place inside it does.
std::string describeSite(const Frame *site) {
  while (site->caller && symbolAt(site->address).image.starts_with("libgnustep-base"))
    site = site->caller;
  return symbolAt(site->address).describe();
}

std::string describeGroup(const Allocation &leak, bool isHeld) {
  std::string text = titleOf(leak.object);
  if (isHeld)
    return text + (leak.birth.site ? " from " + describeSite(leak.birth.site) : "") + '\n';
  text += leak.birth.site ? ", allocated at:\n" : "\n";
  for (const std::string &line : describeStack(leak.birth.site))
    text += line + '\n';
  return text;
}

// Returns the groups of the leaks that others hold, or of the rest, the largest first.
std::string describeGroups(const Census &census, const LeakGraph &graph, bool areHeld) {
  // Objects with the same title and stack share their text. So may those with different stacks.
  std::map<std::pair<std::string, Stack>, std::string> texts;
  Tally groups;
  for (size_t index = 0; index < census.unreachable.size(); ++index) {
    const Allocation &leak = census.unreachable[index];
    if (!leak.object || graph.isHeld(index) != areHeld)
      continue;
    std::string &text = texts[{titleOf(leak.object), leak.birth.site}];
    if (text.empty())
      text = describeGroup(leak, areHeld);
    ++groups[text];
  }
  std::string text;
  for (const auto &[group, count] : largestFirst(groups))
    text += format("%s%zu %s", areHeld ? "  " : "", count, group.c_str());
  return text;
}

} // namespace

std::string describeLeaks(const Census &census) {
  std::string text = format("%s leaked, of %zu alive at exit\n",
                            counted(census.leakedObjects, "object").c_str(), census.objects);
  LeakGraph graph(census.unreachable);
  Tally cycles;
  for (const LeakGraph::Cycle &cycle : graph.findCycles())
    ++cycles[describeCycle(cycle)];
  for (const auto &[cycle, count] : largestFirst(cycles))
    text += counted(count, "retain cycle") + ": " + cycle + '\n';
  text += describeGroups(census, graph, false);
  if (std::string held = describeGroups(census, graph, true); !held.empty())
    text += "those hold:\n" + held;
  if (census.excusedObjects)
    text += "leaving out " + counted(census.excusedObjects, "unreachable object") +
            " that +initialize or +load made.\n";
  return text;
}

} // namespace herald::tools
