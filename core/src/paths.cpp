// Paths within one turn: finding one, and checking one.
#include "paths.hpp"

#include "validate.hpp"

namespace tilereach {

Step StepRule::take(Points mp, Tile from, Tile offset) const {
  return take(mp, layout().cellOf(from), offset, influenceAt(from), influenceAt(from + offset));
}

Path Range::pathTo(Tile target) const {
  if (!remaining(target)) return {};
  const StepRule rule(*this);
  Path path{target};
  for (int direction = noDirection; path.back() != start_;) {
    const Tile tile = path.back();
    direction = directionBack(rule, tile, direction, [this](Tile other) { return remaining(other); });
    // Only the deliberately wrong table of `payingForTileLeft` can lead nowhere.
    if (direction == noDirection || path.size() > static_cast<std::size_t>(count_)) return {};
    path.push_back(tile + rule.grid().directions(tile)[direction]);
  }
  std::reverse(path.begin(), path.end());
  return path;
}

Result<Walk> walk(const Board& board, int unit, std::span<const Tile> path, const WhatIf& whatIf) {
  if (auto error = validateQuery(board, unit, whatIf)) return *error;
  const StepRule rule(board.data(), unit);
  const Unit& walker = board.units()[unit];
  Walk done{.mpLeft = whatIf.mp.value_or(walker.mpInHand())};
  const auto stoppedBy = [&done](Obstacle obstacle) {
    done.obstacle = obstacle;
    return done;
  };
  if (path.empty() || path.front() != whatIf.at.value_or(walker.at)) return stoppedBy(Obstacle::notAtStart);
  for (done.tilesReached = 1; done.tilesReached < static_cast<int>(path.size()); ++done.tilesReached) {
    const Tile from = path[done.tilesReached - 1];
    const Tile to = path[done.tilesReached];
    if (!board.grid().contains(to)) return stoppedBy(Obstacle::offMap);
    if (board.grid().distance(from, to) != 1) return stoppedBy(Obstacle::notAdjacent);
    const Step step = rule.take(done.mpLeft, from, {to.x - from.x, to.y - from.y});
    const bool wasHalted = done.tilesReached > 1 && rule.halts(rule.influenceAt(from));
    if (step.obstacle == Obstacle::shortOfMp && wasHalted) return stoppedBy(Obstacle::zone);
    if (!step.isLegal()) return stoppedBy(step.obstacle);
    done.cost += step.cost;
    done.mpLeft = step.left;
  }
  done.canStop = board.isFreeFor(unit, path.back());
  return done;
}

} // namespace tilereach
