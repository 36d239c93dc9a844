// Reads a path backwards out of a table of MP left.
#pragma once

#include "step_rule.hpp"

#include <limits>

namespace tilereach {

inline constexpr int noDirection = -1;

/// The direction from `tile` to the neighbour from which the cheapest legal way enters it. Of equal ways
/// it takes `straightOn`, else the first. `remaining(tile)` gives a tile's MP left, if it has any.
template <class Remaining> int directionBack(const StepRule& rule, Tile tile, int straightOn, Remaining remaining) {
  const auto directions = rule.grid().directions(tile);
  int best = noDirection;
  Points most = std::numeric_limits<Points>::min();
  for (int direction = 0; direction < static_cast<int>(directions.size()); ++direction) {
    const Tile from = tile + directions[direction];
    const std::optional<Points> mp = remaining(from);
    if (!mp) continue;
    const Step step = rule.take(*mp, from, {tile.x - from.x, tile.y - from.y});
    // Not `step.left`: where a rule cuts that to 0, the ways still differ in summed cost.
    const Points uncut = *mp - step.cost;
    if (!step.isLegal() || uncut < most || (uncut == most && direction != straightOn)) continue;
    most = uncut;
    best = direction;
  }
  return best;
}

} // namespace tilereach
