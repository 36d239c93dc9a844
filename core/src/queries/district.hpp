// The ground near some tiles, and how many units could cross it abreast.
#pragma once

#include "queries/openings.hpp"

namespace tilereach {

/// Tiles are indices, as `Openings` has them.
class District {
public:
  District(const Openings& openings, const Grid& grid)
      : openings_(openings), grid_(grid), placeOf_(openings.size(), outside) {}

  /// Becomes the tiles at most `margin` rows and columns from one of `tiles`.
  void surround(const std::vector<int>& tiles, int margin);
  int size() const { return static_cast<int>(tiles_.size()); }

  /// How many ways that share no tile lead from one of its tiles to another and avoid `closed`, up to `most`. That is
  /// also the fewest tiles that would part the two.
  int countWays(int from, int to, const std::vector<int>& closed, int most);

  /// The tiles of the ways that were last counted, but for their ends, ascending.
  std::vector<int> tilesOnWays() const;

private:
  static constexpr int outside = -1;
  static constexpr int unused = -1;
  static constexpr int shut = -2;

  bool addWay(int from, int to);

  const Openings& openings_;
  Grid grid_;
  std::vector<int> tiles_;
  /// For each tile of the map, its index in `tiles_`.
  std::vector<int> placeOf_;
  /// For each place, the one before it on the way that uses it.
  std::vector<int> before_;
};

} // namespace tilereach
