#include "queries/goals.hpp"

#include "support/sorting.hpp"

namespace tilereach {

Goals::Goals(const BoardData& board, int unit, std::optional<std::span<const Tile>> given, Deadline& deadline)
    : board_(board), unit_(unit), deadline_(deadline), weapon_(Weapon::orTouch(board, unit)) {
  const Grid& grid = board.ground->grid;
  const Tile start = board.army.placeOf(unit);
  const auto count = [this](int steps) {
    ++targetCount_;
    leastSteps_ = std::min(leastSteps_, steps);
  };
  if (!given) {
    forEnemiesIn(grid.box(), [&](Body enemy) { count(weapon_.leastStepsToHit(start, enemy)); });
    return;
  }
  sortAll(given_.emplace(given->begin(), given->end()), comesBefore);
  for (const Tile goal : *given) count(grid.distance(start, goal));
}

bool Goals::has(Tile tile) const {
  if (given_) return std::binary_search(given_->begin(), given_->end(), tile, comesBefore);
  bool hits = false;
  forEnemiesIn(around(tile, weapon_.radius()),
               [&](Body enemy) { hits = hits || weapon_.canHit(tile, enemy, deadline_); });
  return hits;
}

void Goals::findIn(Box box, const Levels* range, Path& found) const {
  found.clear();
  const auto isWanted = [range](Tile tile) { return range == nullptr || range->leftOn(tile) >= 0; };
  if (given_) {
    for (const Tile goal : *given_) {
      if (box.contains(goal) && isWanted(goal)) found.push_back(goal);
    }
    return;
  }
  const Grid& grid = board_.ground->grid;
  forEnemiesIn(widened(box, weapon_.radius()), [&](Body enemy) {
    const Box near = overlapOf(widened(enemy.box(grid), weapon_.radius()), box);
    if (!deadline_.spend(static_cast<std::int64_t>(areaOf(near)))) return;
    forTilesIn(near, [&](Tile tile) {
      if (isWanted(tile) && weapon_.canHit(tile, enemy, deadline_)) found.push_back(tile);
    });
  });
}

Path Goals::targets() const {
  if (given_) return *given_;
  const Grid& grid = board_.ground->grid;
  const int size = board_.army.traits(unit_).size();
  Path places;
  forEnemiesIn(grid.box(), [&](Body enemy) {
    forTilesIn(clipped(widened(enemy.box(grid), size - 1), grid), [&](Tile tile) {
      if (Body{tile, size}.distanceTo(grid, enemy) == 0) places.push_back(tile);
    });
  });
  return places;
}

} // namespace tilereach
