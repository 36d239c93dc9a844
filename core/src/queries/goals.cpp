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
  given_.emplace();
  for (const Tile goal : *given) {
    count(grid.distance(start, goal));
    given_->push_back(board.ground->layout.cellOf(goal));
  }
  sortAll(*given_);
}

bool Goals::has(Tile tile) const {
  if (given_) return std::binary_search(given_->begin(), given_->end(), board_.ground->layout.cellOf(tile));
  bool hits = false;
  forEnemiesIn(around(tile, weapon_.radius()),
               [&](Body enemy) { hits = hits || weapon_.canHit(tile, enemy, deadline_); });
  return hits;
}

void Goals::findIn(Box box, const Levels* range, Path& found) const {
  found.clear();
  if (given_) {
    for (const Cell cell : *given_) {
      const Tile goal = board_.ground->layout.tileOf(cell);
      if (box.contains(goal) && (range == nullptr || range->leftOn(goal) >= 0)) found.push_back(goal);
    }
    return;
  }
  const Grid& grid = board_.ground->grid;
  forEnemiesIn(widened(box, weapon_.radius()), [&](Body enemy) {
    const Box near = overlapOf(widened(enemy.box(grid), weapon_.radius()), box);
    if (!deadline_.spend(static_cast<std::int64_t>(areaOf(near))) || near.width == 0) return;
    // Most tiles are out of the range, so a table of bytes is asked first, and a row at a time.
    for (int y = near.y; y < near.y + near.height; ++y) {
      const std::uint8_t* const row =
          range != nullptr && range->inBytes ? &range->bytes[range->indexOf({near.x, y})] : nullptr;
      for (int column = 0; column < near.width; ++column) {
        const Tile tile{near.x + column, y};
        const bool isInRange = row != nullptr ? row[column] != 0 : range == nullptr || range->leftOn(tile) >= 0;
        if (isInRange && weapon_.canHit(tile, enemy, deadline_)) found.push_back(tile);
      }
    }
  });
}

Path Goals::targets() const {
  const Grid& grid = board_.ground->grid;
  const int size = board_.army.traits(unit_).size();
  Path places;
  if (given_) {
    findIn(grid.box(), nullptr, places);
    return places;
  }
  forEnemiesIn(grid.box(), [&](Body enemy) {
    forTilesIn(clipped(widened(enemy.box(grid), size - 1), grid), [&](Tile tile) {
      if (Body{tile, size}.distanceTo(grid, enemy) == 0) places.push_back(tile);
    });
  });
  return places;
}

} // namespace tilereach
