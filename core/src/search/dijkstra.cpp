#include "search/dijkstra.hpp"

#include "search/solvers.hpp"

namespace tilereach {
namespace {

/// The search is compiled once more with only these, so that the rules that a scene does not use cost it nothing.
constexpr RuleSet commonRules{Rule::blockers, Rule::zonesStop,     Rule::zonesForbid,
                              Rule::anyLeft,  Rule::dearDiagonals, Rule::guardedCorners};

} // namespace

template <class Level>
Search<Level>::Search(const Movement& movement, Tile centre, int reach, Level* levels, RadixHeap<Level>& queue,
                      InfluenceMap::Buffers& influence, Deadline& deadline)
    : movement_(movement), influence_(movement_, centre, reach, influence), levels_(levels), queue_(queue),
      deadline_(deadline) {}

template <class Level> void Search<Level>::addSource(const State& state, Level mp) {
  const int index = movement_.indexOf(state);
  if (levels_[index] > mp) return;
  if (queue_.empty()) queue_.clear();
  levels_[index] = mp + 1;
  queue_.push({mp + 1, index});
}

template <class Level> template <Heading heading, bool isCommon> void Search<Level>::spread(const Reached& reached) {
  const auto on = [this] { return isCommon ? movement_.ruleSet() & commonRules : movement_.ruleSet(); };
  const auto offerAlong = [&](const Step& step) {
    const State& next = heading == Heading::forwards ? step.to : step.from;
    const int index = on().has(Rule::secondDiagonal) ? movement_.indexOf(next) : next.cell;
    if (levels_[index] > reached.mp) return;
    const StepCost cost = isCommon ? movement_.costOf(step, on()) : movement_.costOf(step);
    const auto offer = static_cast<Level>(movement_.leftAfter(cost, reached.mp) + 1);
    if (offer <= levels_[index]) return;
    levels_[index] = offer;
    queue_.push({offer, index});
  };
  if constexpr (heading == Heading::forwards)
    movement_.forStepsOut(reached.state, offerAlong, on());
  else
    movement_.forStepsInto(reached.state, offerAlong);
}

template <class Level>
template <Heading heading>
[[gnu::flatten]] auto Search<Level>::next() -> std::optional<Reached> {
  while (!queue_.empty()) {
    const auto entry = queue_.pop();
    if (entry.level != levels_[entry.state]) continue;
    const Reached reached{movement_.stateAt(entry.state), entry.level - 1};
    if (reached.mp == 0) return reached;
    if (!deadline_.spend(movement_.workPerState())) {
      queue_.push(entry);
      break;
    }
    if (heading == Heading::forwards && std::is_same_v<Level, Points> && commonRules.covers(movement_.ruleSet())) {
      spread<heading, true>(reached);
    } else {
      spread<heading, false>(reached);
    }
    return reached;
  }
  return {};
}

template <class Level> void Search<Level>::forgetWaiting() {
  while (!queue_.empty()) levels_[queue_.pop().state] = 0;
}

template class Search<Points>;
template class Search<std::int64_t>;
template auto Search<Points>::next<Heading::forwards>() -> std::optional<Reached>;
template auto LongSearch::next<Heading::forwards>() -> std::optional<Reached>;
template auto LongSearch::next<Heading::backwards>() -> std::optional<Reached>;

int solveByRadixHeap(const Movement& movement, Tile start, Points mp, Levels& levels, Scratch& scratch,
                     Deadline& deadline) {
  Search<Points> search(movement, start, movement.reach(mp), levels.words.data(), scratch.queue, scratch.influence,
                        deadline);
  search.addSource(movement.startOn(start), mp);
  Extent extent(start);
  int count = 0;
  for (; const auto reached = search.next(); ++count) extent.add(reached->state.tile);
  levels.box = extent.box();
  levels.scale = 1;
  levels.rest = 0;
  return count;
}

} // namespace tilereach
