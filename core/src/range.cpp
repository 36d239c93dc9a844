#include "bytes.hpp"
#include "range_writer.hpp"
#include "solvers/solvers.hpp"
#include "validate.hpp"

namespace tilereach {
namespace {

template <class Level> std::vector<Level> copyOfBox(const std::vector<Level>& from, const Levels& levels) {
  std::vector<Level> copy(static_cast<std::size_t>(levels.box.width) * levels.box.height);
  for (std::ptrdiff_t row = 0; row < levels.box.height; ++row) {
    std::copy_n(&from[levels.first + row * levels.stride], levels.box.width, &copy[row * levels.box.width]);
  }
  return copy;
}

} // namespace

void RangeWriter::solve(Range& range, const StepRule& rule, Tile start, Points mp) {
  range.count_ = solveByRounds(rule, start, mp, range.levels_);
  range.levels_.inBytes = range.count_ > 0;
  if (!range.levels_.inBytes) solveByQueue(range, rule, start, mp);
}

[[gnu::noinline]] void RangeWriter::solveByQueue(Range& range, const StepRule& rule, Tile start, Points mp) {
  Levels& levels = range.levels_;
  const Range::Written old = range.written_;
  const Layout& layout = rule.layout();
  if (old.height > 0 && levels.words.size() >= layout.size()) {
    constexpr std::ptrdiff_t word = sizeof(std::int32_t);
    fillRows(&levels.words[old.first], old.stride * word, old.width * word, old.height, filled(0));
  } else {
    levels.words = std::vector<std::int32_t>();
    levels.words.resize(layout.size());
  }
  range.count_ = solveByBuckets(rule, start, mp, levels);
  if (range.count_ == 0) range.count_ = solveByRadixHeap(rule, start, mp, levels);
  levels.stride = layout.stride();
  levels.first = layout.cellOf({levels.box.x, levels.box.y});
  range.written_ = {levels.first, levels.stride, levels.box.width, levels.box.height};
}

Range RangeWriter::solveCompact(const Board& board, int unit, const StepRule& rule, Tile start, Points mp) {
  thread_local Range scratch;
  solve(scratch, rule, start, mp);
  const Levels& from = scratch.levels_;
  Range range;
  describe(range, board, unit, start, mp);
  range.count_ = scratch.count_;
  range.levels_ = {from.box, 0, from.box.width, from.scale, from.rest, from.inBytes, {}, {}};
  if (from.inBytes) {
    range.levels_.bytes = copyOfBox(from.bytes, from);
  } else {
    range.levels_.words = copyOfBox(from.words, from);
  }
  return range;
}

void RangeWriter::describe(Range& range, const Board& board, int unit, Tile start, Points mp) {
  range.board_ = board;
  range.unit_ = unit;
  range.start_ = start;
  range.mp_ = mp;
}

Result<Range> findRange(const Board& board, int unit, const WhatIf& whatIf) {
  if (auto error = validateQuery(board, unit, whatIf)) return *error;
  const Unit& mover = board.data().units[unit];
  return RangeWriter::solveCompact(board, unit, StepRule(board.data(), unit), whatIf.at.value_or(mover.at),
                                   whatIf.mp.value_or(mover.mpInHand()));
}

std::optional<Error> findRangeInto(Range& range, const Board& board, int unit, const WhatIf& whatIf) {
  if (!isValidQuery(board, unit, whatIf)) [[unlikely]]
    return queryError(board, unit, whatIf);
  const Unit& mover = board.data().units[unit];
  RangeWriter::describe(range, board, unit, whatIf.at.value_or(mover.at), whatIf.mp.value_or(mover.mpInHand()));
  RangeWriter::solve(range, StepRule(board.data(), unit), range.start(), range.mp());
  return std::nullopt;
}

bool Range::canStop(Tile tile) const { return remaining(tile) && board_.isFreeFor(unit_, tile); }

} // namespace tilereach
