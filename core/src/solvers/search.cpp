#include "search.hpp"

#include "solvers.hpp"

namespace tilereach {

Search::Search(const StepRule& rule, Tile centre, int reach, std::int32_t* levels, Scratch& scratch)
    : rule_(rule), centre_(centre), reach_(reach), levels_(levels), scratch_(scratch) {
  if (scratch.influence.size() < rule.layout().size()) scratch.influence.resize(rule.layout().size());
  rule.forInfluenceNear(centre, reach, [&](Tile tile, Influence influence) {
    scratch.influence[rule.layout().cellOf(tile)] |= influence;
  });
}

Search::~Search() {
  scratch_.queue.clear();
  rule_.forInfluenceNear(centre_, reach_,
                         [this](Tile tile, Influence) { scratch_.influence[rule_.layout().cellOf(tile)] = 0; });
}

void Search::setOut(Cell cell, Points mp) {
  if (levels_[cell] > mp) return;
  if (scratch_.queue.empty()) scratch_.queue.clear();
  levels_[cell] = mp + 1;
  scratch_.queue.push({mp + 1, cell});
}

std::optional<Search::Reached> Search::next() {
  const Influence* const influence = scratch_.influence.data();
  while (!scratch_.queue.empty()) {
    const auto [level, cell] = scratch_.queue.pop();
    if (level != levels_[cell]) continue;
    const Tile tile = rule_.layout().tileOf(cell);
    for (const Tile offset : rule_.grid().directions(tile)) {
      const Cell neighbour = cell + rule_.layout().offsetOf(offset);
      if (levels_[neighbour] >= level) continue;
      const Step step = rule_.take(level - 1, cell, offset, influence[cell], influence[neighbour]);
      if (!step.isLegal() || step.left < levels_[neighbour]) continue;
      levels_[neighbour] = step.left + 1;
      scratch_.queue.push({step.left + 1, neighbour});
    }
    return Reached{cell, tile, level - 1};
  }
  return {};
}

int solveByRadixHeap(const StepRule& rule, Tile start, Points mp, Levels& levels) {
  thread_local Search::Scratch scratch;
  Search search(rule, start, rule.reach(mp), levels.words.data(), scratch);
  search.setOut(rule.layout().cellOf(start), mp);
  Extent extent(start);
  int count = 0;
  for (; const auto reached = search.next(); ++count) extent.add(reached->tile);
  levels.box = extent.box();
  levels.scale = 1;
  levels.rest = 0;
  return count;
}

} // namespace tilereach
