// The gaps of a map: its bridges, doors and passes, found from the shape of the ground alone.
#pragma once

#include "queries/walk_graph.hpp"
#include "support/deadline.hpp"

namespace tilereach {

struct Gaps {
  /// For each cell of a gap, the gap's next cell, round in a ring. Else 0.
  std::vector<Cell> nextOf;
  /// The tiles next to a gap that it leads from or to.
  CellFlags isEnd;
};

/// How many parts of the deadline `findGaps` finishes for each cell.
inline constexpr int gapPasses = 6;

Gaps findGaps(const WalkGraph& graph, Deadline& deadline);

} // namespace tilereach
