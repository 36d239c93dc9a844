#include "bytes.hpp"
#include "range_writer.hpp"
#include "solvers/solvers.hpp"
#include "validate.hpp"

#include <utility>

namespace tilereach {

void RangeWriter::solve(Range& range, const Movement& movement, Tile start, Points mp, Effort& effort,
                        const Box* needed) {
  range.count_ = solveByRounds(movement, start, mp, range.levels_, needed);
  if (range.count_ == 0)
    range.count_ = solveByPricedRounds(movement, start, mp, range.levels_, range.phaseLevels_, effort);
  range.levels_.inBytes = range.count_ > 0;
  if (range.levels_.inBytes)
    effort.spend(range.count_ / 8 + 8);
  else
    solveByQueue(range, movement, start, mp, effort, needed != nullptr);
}

[[gnu::noinline]] void RangeWriter::solveByQueue(Range& range, const Movement& movement, Tile start, Points mp,
                                                 Effort& effort, bool mustBeFast) {
  Levels& levels = range.levels_;
  // Until the search is done, no part of the words is known to be clear.
  const Range::Written old = std::exchange(range.written_, {});
  levels.box = {};
  const Layout& layout = movement.layout();
  if (old.height > 0 && levels.words.size() >= movement.stateCount()) {
    constexpr std::ptrdiff_t word = sizeof(std::int32_t);
    fillRows(&levels.words[old.first], old.stride * word, old.width * word, old.height, filled(0));
  } else {
    levels.words = std::vector<std::int32_t>();
    levels.words.resize(movement.stateCount());
  }
  range.count_ = solveByBuckets(movement, start, mp, levels);
  if (range.count_ == 0 && mustBeFast) {
    // The words are clear, and one is as good as any to clear again.
    range.written_ = {0, 0, 1, 1};
    return;
  }
  if (range.count_ == 0) range.count_ = solveByRadixHeap(movement, start, mp, levels, effort);
  if (!effort.spend(static_cast<std::int64_t>(areaOf(levels.box) / 16) + range.count_)) {
    range.count_ = 0;
    levels.box = {};
    return;
  }
  levels.stride = layout.stride();
  levels.first = layout.cellOf({levels.box.x, levels.box.y});
  range.written_ = {levels.first, levels.stride, levels.box.width, levels.box.height};
  if (movement.phases() > 1) foldPhases(range, movement);
}

void RangeWriter::describe(Range& range, const Board& board, int unit, Tile start, Points mp) {
  range.board_ = board;
  range.unit_ = unit;
  range.start_ = start;
  range.mp_ = mp;
}

std::optional<Error> findRangeInto(Range& range, const Board& board, int unit, const WhatIf& whatIf) {
  if (!isValidQuery(board, unit, whatIf)) [[unlikely]]
    return queryError(board, unit, whatIf);
  const Army& army = board.data().army;
  RangeWriter::describe(range, board, unit, whatIf.at ? *whatIf.at : army.placeOf(unit),
                        whatIf.mp ? *whatIf.mp : army.traits(unit).mpInHand());
  Effort effort(board);
  RangeWriter::solve(range, Movement(board.data(), unit), range.start(), range.mp(), effort);
  if (range.count() == 0) [[unlikely]]
    return effort.error();
  return std::nullopt;
}

bool Range::canStop(Tile tile) const { return remaining(tile) && (tile == start_ || board_.canStand(unit_, tile)); }

} // namespace tilereach
