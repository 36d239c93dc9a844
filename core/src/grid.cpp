#include <tilereach/grid.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace tilereach {
namespace {

using Hexagon = std::array<Tile, 6>;

constexpr std::array<Tile, 8> square{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};
constexpr Hexagon plainRow{{{-1, 0}, {1, 0}, {-1, -1}, {0, 1}, {0, -1}, {-1, 1}}};
constexpr Hexagon shiftedRow{{{-1, 0}, {1, 0}, {0, -1}, {1, 1}, {1, -1}, {0, 1}}};
constexpr Hexagon plainColumn{{{0, -1}, {0, 1}, {-1, -1}, {1, 0}, {-1, 0}, {1, -1}}};
constexpr Hexagon shiftedColumn{{{0, -1}, {0, 1}, {-1, 0}, {1, 1}, {-1, 1}, {1, 0}}};

} // namespace

std::span<const Tile> Grid::directions(Tile tile) const {
  if (shiftsRows()) return isShifted(tile) ? shiftedRow : plainRow;
  if (shiftsColumns()) return isShifted(tile) ? shiftedColumn : plainColumn;
  return std::span(square).first(kind == GridKind::square8 ? 8 : 4);
}

int Grid::distance(Tile from, Tile to) const {
  const int dx = to.x - from.x;
  const int dy = to.y - from.y;
  if (kind == GridKind::square) return std::abs(dx) + std::abs(dy);
  if (kind == GridKind::square8) return std::max(std::abs(dx), std::abs(dy));
  // Each step across the shifted lines also moves half a tile along them.
  const int across = std::abs(shiftsRows() ? dy : dx);
  const int halves = std::abs(2 * (shiftsRows() ? dx : dy) + int{isShifted(to)} - int{isShifted(from)});
  return across + std::max(0, (halves - across) / 2);
}

} // namespace tilereach
