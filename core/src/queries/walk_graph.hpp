// The map as an undirected graph of the steps that a unit can take easily, and the open ground in that graph.
#pragma once

#include "rules/movement.hpp"

namespace tilereach {

/// A byte for each cell.
using CellFlags = std::vector<std::uint8_t>;

struct Neighbours {
  std::array<Cell, 8> cells;
  int count = 0;

  const Cell* begin() const { return cells.data(); }
  const Cell* end() const { return cells.data() + count; }
};

/// A large unit's step counts for each tile that it covers, so the graph is one of real tiles for any unit.
class WalkGraph {
public:
  /// A step is easy if the unit can take it both ways, and it neither ends the move nor is as dear as a river.
  WalkGraph(const Movement& movement, Points mp);

  /// How many cells there are. Those off the map have no steps.
  int size() const { return size_; }

  /// In the directions whose bits are set.
  Neighbours along(Cell cell, int directions) const;
  /// Where the easy steps lead.
  Neighbours neighbours(Cell cell) const { return along(cell, easy_[cell]); }
  /// The same without diagonals.
  Neighbours straightNeighbours(Cell cell) const { return along(cell, easy_[cell] & (isOfHexes_ ? 63 : 15)); }
  /// The neighbours with a legal step to or from the tile, at any price.
  Neighbours legalNeighbours(Cell cell) const { return along(cell, legal_[cell]); }

  /// The tiles from `before` rows and columns before a tile to `after` after it. On hexes, those as far away as either.
  /// The next call writes over the list.
  const std::vector<Cell>& tilesAround(Cell cell, int before, int after) const;

  /// Whether the tile has an easy step, and it or a neighbour lacks one.
  bool isNearBarrier(Cell cell) const { return isNearBarrier_[cell] != 0; }

  /// Flags the tiles of each block of `side` by `side` tiles whose straight steps are all easy. On hexes a block is a
  /// rhombus.
  CellFlags openGround(int side) const;

private:
  void flagBlock(Cell corner, int side, int across, int down, CellFlags& flags) const;

  const Grid& grid_;
  const Layout& layout_;
  int size_;
  bool isOfHexes_;
  /// A bit for each direction.
  CellFlags easy_;
  CellFlags legal_;
  CellFlags isNearBarrier_;
  mutable std::vector<Cell> around_;
};

} // namespace tilereach
