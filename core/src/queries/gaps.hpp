// The gaps of a map: its bridges, doors and passes, found from the shape of the ground alone.
#pragma once

#include "queries/walk_graph.hpp"
#include "support/deadline.hpp"

namespace tilereach {

/// Tiles are given by their `WalkGraph` index.
struct Gap {
  /// A tile next to the gap.
  struct End {
    int tile;
    /// The same for the ends that are joined close by without the gap.
    int side;
    /// Whether that side has open ground.
    bool isOpen;
  };

  std::vector<int> tiles;
  std::vector<End> ends;
  int openSides = 0;
};

/// How many parts of the deadline `findGaps` finishes for each tile.
inline constexpr int gapPasses = 6;

/// The narrowest come first, and no two share a tile.
std::vector<Gap> findGaps(const WalkGraph& graph, Deadline& deadline);

} // namespace tilereach
