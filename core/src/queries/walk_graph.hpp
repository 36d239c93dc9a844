// The map as an undirected graph of the steps that a unit can take easily, and the open ground in that graph.
#pragma once

#include "rules/movement.hpp"

namespace tilereach {

/// A byte for each tile, row by row.
using TileFlags = std::vector<std::uint8_t>;

/// Up to eight tiles, by their index.
struct Neighbours {
  std::array<int, 8> tiles;
  int count = 0;

  const int* begin() const { return tiles.data(); }
  const int* end() const { return tiles.data() + count; }
};

/// A large unit's step counts for each tile that it covers, so the graph is one of real tiles for any unit.
class WalkGraph {
public:
  /// A step is easy if the unit can take it both ways, and it neither ends the move nor is as dear as a river.
  WalkGraph(const Movement& movement, Points mp);

  const Grid& grid() const { return grid_; }
  int indexOf(Tile tile) const { return tile.y * grid_.width + tile.x; }
  Tile tileOf(int index) const { return {index % grid_.width, index / grid_.width}; }
  int size() const { return static_cast<int>(easy_.size()); }
  bool isOfHexes() const { return grid_.kind > GridKind::square8; }

  /// Where the easy steps lead.
  Neighbours neighbours(int tile) const { return along(tile, easy_[tile]); }
  /// The same without diagonals.
  Neighbours straightNeighbours(int tile) const { return along(tile, easy_[tile] & (isOfHexes() ? 63 : 15)); }
  /// The neighbours with a legal step to or from the tile, at any price.
  Neighbours legalNeighbours(int tile) const { return along(tile, legal_[tile]); }

  /// The tiles from `before` rows and columns before a tile to `after` after it. On hexes, those as far away as either.
  /// The next call writes over the list.
  const std::vector<int>& tilesAround(int tile, int before, int after) const;

  /// Whether the tile or a neighbour lacks an easy step.
  bool isNearBarrier(int tile) const { return isNearBarrier_[tile] != 0; }

  /// Flags the tiles of each block of `side` by `side` tiles whose straight steps are all easy. On hexes a block is a
  /// rhombus.
  TileFlags openGround(int side) const;

private:
  Neighbours along(int tile, int directions) const;
  void flagBlock(Tile corner, int side, int across, int down, TileFlags& flags) const;

  Grid grid_;
  /// A bit for each direction.
  TileFlags easy_;
  TileFlags legal_;
  TileFlags isNearBarrier_;
  mutable std::vector<int> around_;
};

} // namespace tilereach
