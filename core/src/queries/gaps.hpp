// The gaps of a map: its bridges, doors and passes, found from the shape of the ground alone.
#pragma once

#include "queries/walk_graph.hpp"
#include "support/deadline.hpp"

namespace tilereach {

/// Tiles are given by their `WalkGraph` index.
struct Gaps {
  /// For each tile of a gap, 1 more than the gap's first tile. Else 0.
  std::vector<int> numberOf;
  /// The tiles next to a gap that it leads from or to.
  TileFlags isEnd;
};

/// How many parts of the deadline `findGaps` finishes for each tile.
inline constexpr int gapPasses = 6;

Gaps findGaps(const WalkGraph& graph, Deadline& deadline);

} // namespace tilereach
