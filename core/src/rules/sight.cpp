// A line is followed from tile to tile, through the side that it leaves by. Tiles are stretched so that their centres
// and corners are whole numbers, which changes no corner's side of any line.
#include "rules/sight.hpp"

namespace tilereach {
namespace {

/// A tile's side: its two ends, seen from the centre, and the direction of the neighbour behind it.
struct Side {
  Tile first;
  Tile second;
  int direction;
};

constexpr std::array<Side, 4> squareSides{
    {{{-1, -1}, {1, -1}, 0}, {{1, 1}, {-1, 1}, 1}, {{-1, 1}, {-1, -1}, 2}, {{1, -1}, {1, 1}, 3}}};
constexpr std::array<Side, 6> rowSides{{{{-1, 1}, {-1, -1}, 0},
                                        {{1, -1}, {1, 1}, 1},
                                        {{-1, -1}, {0, -2}, 2},
                                        {{1, 1}, {0, 2}, 3},
                                        {{0, -2}, {1, -1}, 4},
                                        {{0, 2}, {-1, 1}, 5}}};
constexpr std::array<Side, 6> columnSides{{{{-1, -1}, {1, -1}, 0},
                                           {{1, 1}, {-1, 1}, 1},
                                           {{-2, 0}, {-1, -1}, 2},
                                           {{2, 0}, {1, 1}, 3},
                                           {{-1, 1}, {-2, 0}, 4},
                                           {{1, -1}, {2, 0}, 5}}};

Tile centreOf(const Grid& grid, Tile tile) {
  const int shift = int{grid.isShifted(tile)};
  if (grid.shiftsRows()) return {2 * tile.x + shift, 3 * tile.y};
  if (grid.shiftsColumns()) return {3 * tile.x, 2 * tile.y + shift};
  return {2 * tile.x, 2 * tile.y};
}

/// Whether the step from one tile to its neighbour, or the step back, has an opaque edge.
bool isOpaqueSide(const Ground& ground, Cell from, Cell to, int direction) {
  if (ground.edges && (ground.edges->at(from).opaque >> direction & 1) != 0) return true;
  const auto isOpaque = [&](EdgeKindId kind) { return kind != 0 && ground.legend->edgeKinds[kind - 1].opaque; };
  return ground.legend->hasOpaqueCrossing &&
         (isOpaque(ground.edgeKindOn(from, to, direction)) || isOpaque(ground.edgeKindOn(to, from, direction ^ 1)));
}

/// `hair` is 0 or 1, and says on which side a corner that lies on the line is taken to be.
bool isClear(const Ground& ground, Tile from, Tile to, int hair, std::int64_t& work) {
  const Grid& grid = ground.grid;
  const std::span<const Side> sides = grid.shiftsRows()      ? std::span<const Side>(rowSides)
                                      : grid.shiftsColumns() ? std::span<const Side>(columnSides)
                                                             : squareSides;
  const Tile start = centreOf(grid, from);
  const Tile end = centreOf(grid, to);
  const auto offLine = [&](Tile offset) { return (end.x - start.x) * offset.y - (end.y - start.y) * offset.x; };
  const Layout& layout = ground.layout;
  const Points* const heights = ground.rules.heightBlocksSight && ground.heights ? ground.heights->data() : nullptr;
  const Points higherEnd = heights != nullptr ? std::max(heights[layout.cellOf(from)], heights[layout.cellOf(to)]) : 0;
  int centre = hair;
  for (Tile tile = from; tile != to; ++work) {
    const Side exit = *std::find_if(sides.begin(), sides.end(), [&](const Side& side) {
      return centre + offLine(side.first) <= 0 && centre + offLine(side.second) > 0;
    });
    const Cell before = layout.cellOf(tile);
    centre += offLine(exit.first + exit.second);
    tile = tile + grid.directions(tile)[exit.direction];
    const Cell cell = layout.cellOf(tile);
    if (!grid.contains(tile) || isOpaqueSide(ground, before, cell, exit.direction)) return false;
    if (tile != to && (ground.flagsOn(tile).opaque || (heights != nullptr && heights[cell] > higherEnd))) return false;
  }
  return true;
}

} // namespace

bool sees(const Ground& ground, Body viewer, Tile tile, std::int64_t& work) {
  bool isSeen = false;
  viewer.forTiles(ground.grid, [&](Tile eye) {
    for (const int hair : {0, 1}) isSeen = isSeen || isClear(ground, tile, eye, hair, ++work);
  });
  return isSeen;
}

} // namespace tilereach
