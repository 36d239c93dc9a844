// Whether a unit can ever stop on some goals, and if not, which of the tiles that it can stop on are nearest.
#pragma once

#include "queries/goals.hpp"
#include "search/scratch.hpp"

namespace tilereach {

class Reachability {
public:
  Reachability(const Movement& movement, ApproachBuffers& buffers, Deadline& deadline);

  /// The fewest turns to a goal; empty for never.
  std::optional<int> turnsTo(const Goals& goals);

  /// Tiles that are equally near the goals, of which the unit can stop on one at least, and on none nearer. Nearness is
  /// the summed price with no other unit or, if that leads to no goal, the steps on the grid to a target.
  Path nearestTo(const Goals& goals);

  /// It has searched as many turns as `turnsTo` last gave.
  const TurnSearch& search() const { return search_; }

private:
  /// A set of tiles that keeps the order in which they came. It holds one bit of a plane while it lives.
  class TileSet {
  public:
    TileSet(const Layout& layout, std::vector<std::uint8_t>& flags, std::uint8_t bit);
    ~TileSet() { shrinkTo(0); }
    TileSet(const TileSet&) = delete;
    TileSet& operator=(const TileSet&) = delete;

    const Path& tiles() const { return tiles_; }
    void insert(Tile tile);
    void shrinkTo(std::size_t size);

  private:
    const Layout& layout_;
    std::vector<std::uint8_t>& flags_;
    std::uint8_t bit_;
    Path tiles_;
  };

  bool areCutOff(const Goals& goals, std::size_t mostTiles);
  Path nearestByPrice(const Goals& goals);
  Path nearestBySteps(const Goals& goals);

  ApproachBuffers& buffers_;
  Deadline& deadline_;
  TurnSearch search_;
  bool isExhausted_ = false;
  /// Tiles to which the unit is known to have no way.
  TileSet cutOff_;
};

} // namespace tilereach
