#include "tools/profile/profile.h"

#include "tools/base/stacks.h"
#include "tools/base/tally.h"

#include <algorithm>
#include <cstring>
#include <set>

namespace herald::tools {
namespace {

constexpr size_t kMostMethods = 20, kMostCallers = 3, kMostFunctions = 10;

std::string placeOf(const Symbol &symbol) {
  if (symbol.line)
    return format(" at %s:%d", basename(symbol.file.c_str()), symbol.line);
  return symbol.function.empty() ? "" : " in " + symbol.image;
}

// A method's own time has in it the C functions that it calls, since their names would say less.
struct Rankings {
  Tally own, total, innermost;
  std::map<std::string, Tally> places, callers;

  void add(const Profile::Sample &sample) {
    const auto &[frames, time] = sample;
    auto charged = std::ranges::find_if(frames, isMethodName, &Symbol::function);
    if (charged == frames.end())
      charged = frames.begin();
    std::string title = (*charged)->title();
    own[title] += time;
    places[title][placeOf(**charged)] += time;
    auto caller = std::find_if(charged, frames.end(),
                               [&](const Symbol *frame) { return frame->title() != title; });
    if (caller != frames.end())
      callers[title][(*caller)->title() + placeOf(**caller)] += time;

    const Symbol &leaf = *frames.front();
    innermost[leaf.title() + (leaf.function.empty() ? "" : " in " + leaf.image)] += time;
    // A recursive function counts once.
    std::set<std::string> onStack;
    for (const Symbol *frame : frames)
      if (auto [entry, isNew] = onStack.insert(frame->title()); isNew)
        total[*entry] += time;
  }
};

} // namespace

Profile gatherProfile() {
  Profile profile;
  for (const Frame &innermost : allFrames()) {
    size_t milliseconds = innermost.samples;
    if (!milliseconds)
      continue;
    profile.milliseconds += milliseconds;
    Profile::Sample &sample = profile.samples.emplace_back(Profile::Sample{{}, milliseconds});
    for (const Frame *frame = &innermost; frame; frame = frame->caller)
      sample.frames.push_back(&symbolAt(frame->address));
  }
  return profile;
}

void printProfile(const Profile &profile, double secondsOfProcess) {
  say(kProfile, format("sampled %.2f s of the %.2f s of CPU time",
                       double(profile.milliseconds) / 1e3, secondsOfProcess));
  if (!profile.milliseconds)
    return;
  Rankings rankings;
  for (const Profile::Sample &sample : profile.samples)
    rankings.add(sample);
  auto share = [&](size_t time) { return 100 * double(time) / double(profile.milliseconds); };

  say(kProfile, "   own  total  method, with its hottest line and its callers");
  for (const auto &[title, time] : largestFirst(rankings.own, kMostMethods)) {
    std::string place = largestFirst(rankings.places[title]).front().first;
    say(kProfile, format("%5.1f%% %5.1f%%  %s%s", share(time), share(rankings.total[title]),
                         title.c_str(), place.c_str()));
    for (const auto &[caller, part] : largestFirst(rankings.callers[title], kMostCallers))
      say(kProfile, format("%17s%3.0f%% from ", "", 100 * double(part) / double(time)) + caller);
  }
  say(kProfile, "   own  function, without any that it calls");
  for (const auto &[title, time] : largestFirst(rankings.innermost, kMostFunctions))
    say(kProfile, format("%5.1f%%  ", share(time)) + title);
}

} // namespace herald::tools
