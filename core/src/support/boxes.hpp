// Rectangles of tiles.
#pragma once

#include <tilereach/grid.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace tilereach {

/// Its width or height is 0 if they have no tile in common.
inline Box overlapOf(Box a, Box b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  return {x, y, std::max(std::min(a.x + a.width, b.x + b.width) - x, 0),
          std::max(std::min(a.y + a.height, b.y + b.height) - y, 0)};
}

/// The part of `box` that lies on the map.
inline Box clipped(Box box, const Grid& grid) {
  const int x = std::max(box.x, 0);
  const int y = std::max(box.y, 0);
  return {x, y, std::min(box.x + box.width, grid.width) - x, std::min(box.y + box.height, grid.height) - y};
}

inline std::size_t areaOf(Box box) { return static_cast<std::size_t>(box.width) * box.height; }

/// With `margin` more tiles on every side.
inline Box widened(Box box, int margin) {
  return {box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

/// The tiles at most `radius` rows and columns from `centre`.
inline Box around(Tile centre, int radius) { return widened({centre.x, centre.y, 1, 1}, radius); }

/// In reading order.
template <class Visit> void forTilesIn(Box box, Visit visit) {
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) visit(Tile{x, y});
  }
}

/// An index into `Grid::directions`; empty unless the tiles are neighbours.
inline std::optional<int> directionBetween(const Grid& grid, Tile from, Tile to) {
  if (std::abs(to.x - from.x) > 1 || std::abs(to.y - from.y) > 1) return {};
  for (int direction = 0; const Tile offset : grid.directions(from)) {
    if (from + offset == to) return direction;
    ++direction;
  }
  return {};
}

inline bool comesBefore(Tile a, Tile b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

/// The tile nearest the map's centre for which `isWanted(index)`, the first in reading order on a tie.
template <class IsWanted> std::optional<Tile> nearestToCentre(const Grid& grid, IsWanted isWanted) {
  std::optional<Tile> nearest;
  int least = INT32_MAX;
  forTilesIn(grid.box(), [&](Tile tile) {
    const int dx = 2 * tile.x + 1 - grid.width;
    const int dy = 2 * tile.y + 1 - grid.height;
    if (dx * dx + dy * dy >= least || !isWanted(tile.y * grid.width + tile.x)) return;
    least = dx * dx + dy * dy;
    nearest = tile;
  });
  return nearest;
}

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
