// The solvers, fastest first. Each returns the count of tiles reached, or 0 if the query is not for it.
#pragma once

#include "../step_rule.hpp"

namespace tilereach {

/// Fills `levels.bytes`, and all that describes them.
int solveByRounds(const StepRule& rule, Tile start, Points mp, Levels& levels);

// The queue solvers fill `levels.words`, which must be zero and laid out like the board, and set the
// box, scale and rest.

int solveByBuckets(const StepRule& rule, Tile start, Points mp, Levels& levels);

/// Takes every query.
int solveByRadixHeap(const StepRule& rule, Tile start, Points mp, Levels& levels);

/// The smallest box round some tiles.
class Extent {
public:
  explicit Extent(Tile first) : least_(first), most_(first) {}

  void add(Tile tile) {
    least_ = {std::min(least_.x, tile.x), std::min(least_.y, tile.y)};
    most_ = {std::max(most_.x, tile.x), std::max(most_.y, tile.y)};
  }

  Box box() const { return {least_.x, least_.y, most_.x - least_.x + 1, most_.y - least_.y + 1}; }

private:
  Tile least_;
  Tile most_;
};

} // namespace tilereach
