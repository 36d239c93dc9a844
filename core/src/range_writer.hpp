// Fills a range by the fastest solver that the rules and numbers allow.
#pragma once

#include "step_rule.hpp"

namespace tilereach {

struct RangeWriter {
  /// Fills the table and the count alone, which is all that the overlays read.
  static void solve(Range& range, const StepRule& rule, Tile start, Points mp);

  /// A copy that is no larger than its table needs, of a range solved in this thread's own buffers.
  static Range solveCompact(const Board& board, int unit, const StepRule& rule, Tile start, Points mp);

  /// Records what was asked, which paths and explanations need.
  static void describe(Range& range, const Board& board, int unit, Tile start, Points mp);

private:
  static void solveByQueue(Range& range, const StepRule& rule, Tile start, Points mp);
};

} // namespace tilereach
