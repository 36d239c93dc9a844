#include "search.hpp"

#include "solvers.hpp"

namespace tilereach {
namespace {

/// The search is compiled once more with only these, so that the rules that a scene does not use cost it nothing.
constexpr Features commonRules{Feature::blockers, Feature::zonesStop,     Feature::zonesForbid,
                               Feature::anyLeft,  Feature::dearDiagonals, Feature::guardedCorners};

} // namespace

template <class Level>
Search<Level>::Search(const Movement& movement, Tile centre, int reach, Level* levels, Scratch& scratch, Effort& effort)
    : movement_(movement), crowd_(movement_, centre, reach, scratch.crowd), levels_(levels), scratch_(scratch),
      effort_(effort) {}

template <class Level> void Search<Level>::setOut(Tile tile, Level mp) {
  const int index = movement_.indexOf(movement_.stateOn(tile));
  if (levels_[index] > mp) return;
  if (scratch_.queue.empty()) scratch_.queue.clear();
  levels_[index] = mp + 1;
  scratch_.queue.push({mp + 1, index});
}

template <class Level> template <Heading heading, bool isCommon> void Search<Level>::spread(const Reached& reached) {
  const auto on = [this] { return isCommon ? movement_.features() & commonRules : movement_.features(); };
  const auto offerAlong = [&](const Step& step) {
    const State& next = heading == Heading::forwards ? step.to : step.from;
    const int index = on().has(Feature::secondDiagonal) ? movement_.indexOf(next) : next.cell;
    if (levels_[index] > reached.mp) return;
    const Terms terms = isCommon ? movement_.termsOf(step, on()) : movement_.termsOf(step);
    const auto offer = static_cast<Level>(movement_.leftAfter(terms, reached.mp) + 1);
    if (offer <= levels_[index]) return;
    levels_[index] = offer;
    scratch_.queue.push({offer, index});
  };
  if constexpr (heading == Heading::forwards)
    movement_.forStepsOut(reached.state, offerAlong, on());
  else
    movement_.forStepsInto(reached.state, offerAlong);
}

template <class Level>
template <Heading heading>
[[gnu::flatten]] auto Search<Level>::next() -> std::optional<Reached> {
  while (!scratch_.queue.empty()) {
    const auto entry = scratch_.queue.pop();
    if (entry.level != levels_[entry.state]) continue;
    const Reached reached{movement_.stateAt(entry.state), entry.level - 1};
    if (reached.mp == 0) return reached;
    if (!effort_.spend(movement_.workPerState())) {
      scratch_.queue.push(entry);
      break;
    }
    if (heading == Heading::forwards && std::is_same_v<Level, Points> && commonRules.covers(movement_.features())) {
      spread<heading, true>(reached);
    } else {
      spread<heading, false>(reached);
    }
    return reached;
  }
  return {};
}

template <class Level> void Search<Level>::forgetWaiting() {
  while (!scratch_.queue.empty()) levels_[scratch_.queue.pop().state] = 0;
}

template class Search<Points>;
template class Search<std::int64_t>;
template auto Search<Points>::next<Heading::forwards>() -> std::optional<Reached>;
template auto LongSearch::next<Heading::forwards>() -> std::optional<Reached>;
template auto LongSearch::next<Heading::backwards>() -> std::optional<Reached>;

int solveByRadixHeap(const Movement& movement, Tile start, Points mp, Levels& levels, Effort& effort) {
  thread_local Search<Points>::Scratch scratch;
  Search<Points> search(movement, start, movement.reach(mp), levels.words.data(), scratch, effort);
  search.setOut(start, mp);
  Extent extent(start);
  int count = 0;
  for (; const auto reached = search.next(); ++count) extent.add(reached->state.tile);
  levels.box = extent.box();
  levels.scale = 1;
  levels.rest = 0;
  return count;
}

} // namespace tilereach
