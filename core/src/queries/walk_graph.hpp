// The map as an undirected graph of the steps that a unit can take easily, and the open ground in that graph.
#pragma once

#include "rules/movement.hpp"

#include <bit>

namespace tilereach {

/// A flag for each tile, row by row.
using TileFlags = std::vector<std::uint8_t>;

class WalkGraph {
public:
  /// A step is open if the unit can take it both ways, and it is not a barrier such as a river.
  WalkGraph(const Movement& movement, Points mp);

  int indexOf(Tile tile) const { return tile.y * grid_.width + tile.x; }
  Tile tileOf(int index) const { return {index % grid_.width, index / grid_.width}; }
  int size() const { return static_cast<int>(directions_.size()); }

  /// Calls `visit` with the index of each tile that an open step leads to.
  template <class Visit> void forNeighbours(int index, Visit visit) const {
    const Tile tile = tileOf(index);
    for (int bit = 1; const Tile offset : grid_.directions(tile)) {
      if ((directions_[index] & bit) != 0) visit(indexOf(tile + offset));
      bit <<= 1;
    }
  }

  int degree(int index) const { return std::popcount(directions_[index]); }

  /// Flags each tile that has every step open among itself and the ring of tiles round it.
  TileFlags openCentres() const;

  /// Erosion keeps a flag only if the tile's whole ring is flagged. Dilation sets it if any of the ring is.
  TileFlags eroded(const TileFlags& flags) const { return byRing(flags, true); }
  TileFlags dilated(const TileFlags& flags) const { return byRing(flags, false); }

private:
  /// A grid whose directions give the ring round a tile: eight tiles on squares, and six on hexes.
  Grid ringGrid() const { return {grid_.kind == GridKind::square ? GridKind::square8 : grid_.kind}; }
  TileFlags byRing(const TileFlags& flags, bool needsAll) const;
  bool isOpenCentre(Tile middle) const;

  Grid grid_;
  /// A bit for each open direction.
  std::vector<std::uint8_t> directions_;
};

} // namespace tilereach
