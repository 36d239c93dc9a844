// A unit's range, and its walk along a path, with the traits that it has on the board.
#pragma once

#include "board/checks.hpp"

#include <tilereach/explain.hpp>

namespace tilereach {

// These are `findRangeInto`, `findRange` and `walk`.
std::optional<Error> solveInto(Range& range, const Board& board, int unit, Start start = {});
Result<Range> solveRange(const Board& board, int unit, Start start = {});
Result<Walk> walkFrom(const Board& board, int unit, std::span<const Tile> path, Start start = {});

} // namespace tilereach
