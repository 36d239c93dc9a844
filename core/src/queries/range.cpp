// A range's public calls, but for paths and text.
#include "board/checks.hpp"
#include "search/range_writer.hpp"

namespace tilereach {

std::optional<Error> findRangeInto(Range& range, const Board& board, int unit, const WhatIf& whatIf) {
  if (auto error = validateQuery(board, unit, whatIf)) return error;
  const Army& army = board.data().army;
  RangeWriter::describe(range, board, unit, whatIf.at ? *whatIf.at : army.placeOf(unit),
                        whatIf.mp ? *whatIf.mp : army.traits(unit).mpInHand());
  Deadline deadline(board.timeLimit());
  RangeWriter::solve(range, Movement(board.data(), unit), range.start(), range.mp(), deadline);
  if (range.count() == 0) [[unlikely]]
    return errorOf(deadline);
  return std::nullopt;
}

Result<Range> findRange(const Board& board, int unit, const WhatIf& whatIf) {
  if (auto error = validateQuery(board, unit, whatIf)) return *error;
  const Army& army = board.data().army;
  Deadline deadline(board.timeLimit());
  Range range =
      RangeWriter::solveCompact(board, unit, Movement(board.data(), unit), whatIf.at.value_or(army.placeOf(unit)),
                                whatIf.mp.value_or(army.traits(unit).mpInHand()), deadline);
  if (range.count() == 0) return errorOf(deadline);
  return range;
}

std::vector<ReachedTile> Range::tiles() const {
  std::vector<ReachedTile> tiles;
  tiles.reserve(count_);
  forEach([&](Tile tile, Points left) { tiles.push_back({tile, left, canStop(tile)}); });
  return tiles;
}

bool Range::canStop(Tile tile) const { return remaining(tile) && (tile == start_ || board_.canStand(unit_, tile)); }

} // namespace tilereach
