// Which neighbours a unit can walk between freely, and where that leaves room.
#pragma once

#include "rules/movement.hpp"

#include <bit>

namespace tilereach {

/// A flag for each tile, row by row.
using TileFlags = std::vector<std::uint8_t>;

class Openings {
public:
  /// A step is open if the unit can take it both ways, and it is not so dear as to take a whole turn.
  Openings(const Movement& movement, Points mp);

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

  int waysOut(int index) const { return std::popcount(directions_[index]); }

  /// The middles of the clearings: a tile and the ring round it, with every step among them open.
  TileFlags clearings() const;

  /// The tiles whose whole ring is flagged, or any of it.
  TileFlags shrunk(const TileFlags& flags) const { return byRing(flags, true); }
  TileFlags grown(const TileFlags& flags) const { return byRing(flags, false); }

private:
  /// Eight tiles on squares, and six on hexes.
  std::span<const Tile> ringOf(Tile tile) const;
  TileFlags byRing(const TileFlags& flags, bool needsAll) const;
  bool isClearing(Tile middle) const;

  Grid grid_;
  /// A bit for each open direction.
  std::vector<std::uint8_t> directions_;
};

} // namespace tilereach
