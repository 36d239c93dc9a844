// Makes two common mistakes on purpose, with the real movement rules.
#include "lessons/slips.hpp"

#include "rules/step_cost.hpp"
#include "search/range_writer.hpp"

namespace tilereach {

Path highestNeighbourPath(const Range& range, Tile target) {
  if (!range.remaining(target)) return {};
  const Movement movement(range);
  Path path{target};
  while (path.back() != range.start()) {
    Tile highest = path.back();
    movement.forStepsInto(movement.stateOn(highest), [&](const Step& step) {
      if (range.remaining(step.from.tile) > range.remaining(highest)) highest = step.from.tile;
    });
    path.push_back(highest);
  }
  std::reverse(path.begin(), path.end());
  return path;
}

Range payingForTileLeft(const Range& range) {
  if (range.count() == 0) return {};
  Deadline deadline(range.board().timeLimit());
  return RangeWriter::solveCompact(range.board(), range.unit(), Movement(range).with({Rule::paysForTileLeft}),
                                   range.start(), range.mp(), deadline);
}

} // namespace tilereach
