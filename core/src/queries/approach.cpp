// Heading for the nearest goal. Most are near, so the fast solvers go first, on a budget that grows until it
// takes in a goal. What they cannot do goes to a search that ends at the first goal it meets.
#include <tilereach/tactics.hpp>

#include "board/checks.hpp"
#include "queries/goals.hpp"
#include "queries/paths.hpp"
#include "search/range_writer.hpp"
#include "search/scratch.hpp"

namespace tilereach {
namespace {

std::optional<Approach> solveForGoals(const Movement& movement, Tile start, const Goals& goals, int leastSteps,
                                      Deadline& deadline) {
  Range& range = scratchFor(movement.layout()).range;
  const Levels& levels = range.levels();
  const Points cheapest = movement.cheapestStep();
  // The first guess leaves room for some dear ground.
  int steps = leastSteps * 4 / 3 + 4;
  for (int countBefore = 0; steps <= limits::mp / cheapest; steps += steps / 3 + 1) {
    const Points budget = steps * cheapest;
    RangeWriter::solve(range, movement, start, budget, deadline, /*mustBeFast=*/true);
    if (range.count() == 0) break;
    Nearest nearest(movement, start);
    goals.forEachIn(
        levels.box,
        [&] { return nearest.left() < 0 ? steps : static_cast<Points>(budget - nearest.left()) / cheapest; },
        [&](Tile goal) { nearest.consider(goal, levels.leftOn(goal)); });
    if (nearest.left() >= 0)
      return Approach{pathIn({range, movement}, movement, start, nearest.tile()), budget - nearest.left()};
    // A range that hardly grows is walled in, or creeps along a corridor, and more guesses would be wasted.
    if (range.count() < countBefore + countBefore / 8 + 1) break;
    countBefore = range.count();
  }
  return {};
}

Result<std::optional<Approach>> approach(const Board& board, int unit, std::optional<std::span<const Tile>> given) {
  if (auto error = validateQuery(board, unit)) return *error;
  const Goals goals(board.data(), unit, given);
  const std::optional<int> leastSteps = goals.leastSteps();
  if (!leastSteps) return std::optional<Approach>();
  const Movement summing = Movement(board.data(), unit).summingPrices();
  const Tile start = board.data().army.placeOf(unit);
  Deadline deadline(board.timeLimit());
  std::optional<Approach> way = solveForGoals(summing, start, goals, *leastSteps, deadline);
  if (!way) way = searchForGoals(summing, start, goals, deadline);
  if (deadline.isOver()) return errorOf(deadline);
  if (!way) return way;
  Path& path = way->path;
  const Movement movement = Movement(board.data(), unit).overReachedTiles();
  path.resize(follow(movement, path, board.data().army.traits(unit).mpInHand()).tilesReached);
  while (path.size() > 1 && !board.canStand(unit, path.back())) path.pop_back();
  return way;
}

} // namespace

Result<std::optional<Approach>> findApproach(const Board& board, int unit, std::span<const Tile> goals) {
  if (auto error = validateGoals(board.grid(), goals)) return *error;
  return approach(board, unit, goals);
}

Result<std::optional<Approach>> findApproach(const Board& board, int unit) { return approach(board, unit, {}); }

} // namespace tilereach
