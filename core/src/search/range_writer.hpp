// Fills a range by the fastest solver that the rules and numbers allow.
#pragma once

#include "rules/movement.hpp"
#include "support/deadline.hpp"

namespace tilereach {

struct Scratch;

struct RangeWriter {
  /// Fills the table and the count alone, which is all that the overlays read. If the deadline ends first, the range is
  /// empty.
  static void solve(Range& range, const Movement& movement, Tile start, Points mp, Deadline& deadline);

  /// A copy that is no larger than its table needs, of a range solved in the workspace.
  static Range solveCompact(const Board& board, int unit, const Movement& movement, Tile start, Points mp,
                            Deadline& deadline);

  /// Records what was asked, which paths and explanations need.
  static void describe(Range& range, const Board& board, int unit, Tile start, Points mp);

  static std::span<const std::int32_t> phaseLevelsOf(const Range& range) { return range.phaseLevels_; }

private:
  static void solveByQueue(Range& range, const Movement& movement, Tile start, Points mp, Scratch& scratch,
                           Deadline& deadline);

  /// Leaves the best of each tile's states in the table, and keeps them all apart for paths.
  static void foldPhases(Range& range, const Movement& movement);
};

} // namespace tilereach
