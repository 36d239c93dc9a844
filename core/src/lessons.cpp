#include <tilereach/lessons.hpp>

#include "range_writer.hpp"

#include <map>

namespace tilereach {
namespace {

/// A table that is filled one visit at a time, and remembers each.
class Recorder {
public:
  explicit Recorder(const Range& range) : rule_(range) {
    table_[rule_.layout().cellOf(range.start())] = range.mp();
    trace_.visits.push_back({range.start(), range.start(), Outcome::recorded, range.mp(), 0});
  }

  const Visit& last() const { return trace_.visits.back(); }
  bool hasRoom() const { return trace_.complete; }
  Trace finish() { return std::move(trace_); }
  std::size_t tileCount() const { return table_.size(); }
  Points at(Tile tile) { return table_[rule_.layout().cellOf(tile)]; }

  /// Offers a neighbour what is left of `mp` after the step. Returns whether that was recorded.
  bool offer(Tile from, Points mp, Tile offset, int stage) {
    const Tile to = from + offset;
    if (!rule_.grid().contains(to)) return false;
    trace_.complete = trace_.visits.size() < traceLimit;
    if (!trace_.complete) return false;
    const Step step = rule_.take(mp, from, offset);
    Outcome outcome = Outcome::refused;
    if (step.isLegal()) {
      Points& best = table_.try_emplace(rule_.layout().cellOf(to), -1).first->second;
      outcome = step.left > best ? Outcome::recorded : Outcome::notBetter;
      best = std::max(best, step.left);
    }
    trace_.visits.push_back({from, to, outcome, step.left, stage});
    return outcome == Outcome::recorded;
  }

private:
  StepRule rule_;
  std::map<std::int64_t, Points> table_;
  Trace trace_;
};

struct Frame {
  Tile tile;
  Points mp = 0;
  int direction = 0;
  int wayBack = -1;
};

Trace traceRounds(const Range& range) {
  const Grid& grid = range.board().grid();
  const bool isSquare = !grid.shiftsRows() && !grid.shiftsColumns();
  Recorder recorder(range);
  std::vector<Frame> reached{{range.start()}};
  bool changed = true;
  for (int round = 1; changed && recorder.hasRoom(); ++round) {
    changed = false;
    // A round offers the values that the tiles had when it began.
    for (Frame& frame : reached) frame.mp = recorder.at(frame.tile);
    for (std::size_t index = 0, count = reached.size(); index < count; ++index) {
      const Frame frame = reached[index];
      const auto directions = grid.directions(frame.tile);
      for (std::size_t turn = 0; turn < directions.size(); ++turn) {
        // On squares this method goes left and right before up and down.
        const Tile offset = directions[isSquare && turn < 4 ? turn ^ 2 : turn];
        changed = recorder.offer(frame.tile, frame.mp, offset, round) || changed;
        if (recorder.tileCount() > reached.size()) reached.push_back({frame.tile + offset});
      }
    }
  }
  return recorder.finish();
}

Trace traceScan(const Range& range) {
  Recorder recorder(range);
  // The recursion is a list here, because wasm's stack is small.
  std::vector<Frame> stack{{range.start(), range.mp()}};
  while (!stack.empty() && recorder.hasRoom()) {
    Frame& frame = stack.back();
    const auto directions = range.board().grid().directions(frame.tile);
    const int direction = frame.direction++;
    if (direction == static_cast<int>(directions.size())) {
      stack.pop_back();
    } else if (direction != frame.wayBack &&
               recorder.offer(frame.tile, frame.mp, directions[direction], static_cast<int>(stack.size()))) {
      stack.push_back({recorder.last().to, recorder.last().offer, 0, direction ^ 1});
    }
  }
  return recorder.finish();
}

} // namespace

Trace trace(const Range& range, Method method) {
  if (range.count() == 0) return {};
  return method == Method::rounds ? traceRounds(range) : traceScan(range);
}

Path highestNeighbourPath(const Range& range, Tile target) {
  if (!range.remaining(target)) return {};
  Path path{target};
  while (path.back() != range.start()) {
    const Tile tile = path.back();
    Tile highest = tile;
    for (const Tile offset : range.board().grid().directions(tile)) {
      if (range.remaining(tile + offset) > range.remaining(highest)) highest = tile + offset;
    }
    path.push_back(highest);
  }
  std::reverse(path.begin(), path.end());
  return path;
}

Range payingForTileLeft(const Range& range) {
  if (range.count() == 0) return {};
  return RangeWriter::solveCompact(range.board(), range.unit(), StepRule(range).withToll(Toll::tileLeft), range.start(),
                                   range.mp());
}

} // namespace tilereach
