// Fills a range by the fastest solver that the rules and numbers allow.
#pragma once

#include "effort.hpp"
#include "movement/movement.hpp"

namespace tilereach {

struct RangeWriter {
  /// Fills the table and the count alone, which is all that the overlays read. If the effort ends first, the range is
  /// empty. Given `needed`, it may leave out the ways that leave that box, and the range is also empty if no fast
  /// solver takes the query.
  static void solve(Range& range, const Movement& movement, Tile start, Points mp, Effort& effort,
                    const Box* needed = nullptr);

  /// A copy that is no larger than its table needs, of a range solved in this thread's own buffers.
  static Range solveCompact(const Board& board, int unit, const Movement& movement, Tile start, Points mp,
                            Effort& effort);

  /// Records what was asked, which paths and explanations need.
  static void describe(Range& range, const Board& board, int unit, Tile start, Points mp);

private:
  static void solveByQueue(Range& range, const Movement& movement, Tile start, Points mp, Effort& effort,
                           bool mustBeFast);

  /// Leaves the best of each tile's states in the table, and keeps them all apart for paths.
  static void foldPhases(Range& range, const Movement& movement);
};

} // namespace tilereach
