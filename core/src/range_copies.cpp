// What copies a range's table: compact ranges, lists of tiles, and the phases that paths need.
#include "range_writer.hpp"
#include "validate.hpp"

#include <utility>

namespace tilereach {
namespace {

template <class Level> std::vector<Level> copyOfBox(const std::vector<Level>& from, const Levels& levels) {
  std::vector<Level> copy(areaOf(levels.box));
  for (std::ptrdiff_t row = 0; row < levels.box.height; ++row) {
    std::copy_n(&from[levels.first + row * levels.stride], levels.box.width, &copy[row * levels.box.width]);
  }
  return copy;
}

} // namespace

void RangeWriter::foldPhases(Range& range, const Movement& movement) {
  std::vector<std::int32_t>& words = range.levels_.words;
  range.phaseLevels_.clear();
  range.count_ = 0;
  forTilesIn(range.levels_.box, [&](Tile tile) {
    std::int32_t best = 0;
    for (int phase = 0; phase < movement.phases(); ++phase) {
      range.phaseLevels_.push_back(std::exchange(words[movement.indexOf(movement.stateOn(tile, phase))], 0));
      best = std::max(best, range.phaseLevels_.back());
    }
    words[movement.layout().cellOf(tile)] = best;
    range.count_ += int{best > 0};
  });
}

Range RangeWriter::solveCompact(const Board& board, int unit, const Movement& movement, Tile start, Points mp,
                                Effort& effort) {
  thread_local Range scratch;
  solve(scratch, movement, start, mp, effort);
  const Levels& from = scratch.levels_;
  Range range;
  describe(range, board, unit, start, mp);
  range.count_ = scratch.count_;
  range.levels_ = {from.box, 0, from.box.width, from.scale, from.rest, from.inBytes, {}, {}};
  if (movement.phases() > 1) range.phaseLevels_ = scratch.phaseLevels_;
  if (from.inBytes) {
    range.levels_.bytes = copyOfBox(from.bytes, from);
  } else {
    range.levels_.words = copyOfBox(from.words, from);
  }
  return range;
}

Result<Range> findRange(const Board& board, int unit, const WhatIf& whatIf) {
  if (auto error = validateQuery(board, unit, whatIf)) return *error;
  const Army& army = board.data().army;
  Effort effort(board);
  Range range =
      RangeWriter::solveCompact(board, unit, Movement(board.data(), unit), whatIf.at.value_or(army.placeOf(unit)),
                                whatIf.mp.value_or(army.traits(unit).mpInHand()), effort);
  if (range.count() == 0) return effort.error();
  return range;
}

std::vector<ReachedTile> Range::tiles() const {
  std::vector<ReachedTile> tiles;
  tiles.reserve(count_);
  forEach([&](Tile tile, Points left) { tiles.push_back({tile, left, canStop(tile)}); });
  return tiles;
}

} // namespace tilereach
