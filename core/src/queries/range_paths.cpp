// A range's calls for paths.
#include "queries/least_harm.hpp"
#include "scene/messages.hpp"

namespace tilereach {
namespace {

Deadline noDeadline() { return Deadline(std::numeric_limits<double>::infinity()); }

Path pathWithin(Deadline& deadline, const Range& range, Tile target, PathChoice choice) {
  if (!range.remaining(target)) return {};
  const Movement movement(range);
  const StateTable table(range, movement);
  if (!movement.canBeHarmed()) return pathIn(table, movement, range.start(), target);
  return LeastHarm(table, movement, range.start(), deadline).pathTo(target, choice);
}

Path stepsBackWithin(Deadline& deadline, const Range& range) {
  Path tiles(range.count());
  if (tiles.empty()) return tiles;
  Tile* next = tiles.data();
  range.forEach([&](Tile tile, Points /*left*/) { *next++ = tile; });
  const Movement movement(range);
  const StateTable table(range, movement);
  if (movement.canBeHarmed())
    LeastHarm(table, movement, range.start(), deadline).stepBack(tiles);
  else
    stepBackIn(table, movement, range.start(), tiles);
  return tiles;
}

} // namespace

Path Range::pathTo(Tile target) const {
  Deadline deadline = noDeadline();
  return pathWithin(deadline, *this, target, PathChoice::cheapest);
}

Path Range::safestPathTo(Tile target) const {
  Deadline deadline = noDeadline();
  return pathWithin(deadline, *this, target, PathChoice::safest);
}

std::vector<Tile> detail::stepsBack(const Range& range) {
  Deadline deadline = noDeadline();
  return stepsBackWithin(deadline, range);
}

Result<Path> findPath(const Range& range, Tile target, PathChoice choice) {
  if (range.count() == 0) return Path();
  Deadline deadline(range.board().timeLimit());
  Path path = pathWithin(deadline, range, target, choice);
  if (deadline.isOver()) return errorOf(deadline);
  return path;
}

Result<std::vector<Tile>> findStepsBack(const Range& range) {
  if (range.count() == 0) return Path();
  Deadline deadline(range.board().timeLimit());
  Path tiles = stepsBackWithin(deadline, range);
  if (deadline.isOver()) return errorOf(deadline);
  return tiles;
}

} // namespace tilereach
