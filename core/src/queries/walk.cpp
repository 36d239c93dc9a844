// Checks a path that the caller made, and plays one.
#include "queries/paths.hpp"
#include "queries/range.hpp"

namespace tilereach {

Result<Walk> walkFrom(const Board& board, int unit, std::span<const Tile> path, Start start) {
  if (auto error = validateQuery(board, unit, start)) return *error;
  const Army& army = board.data().army;
  const Tile from = start.at.value_or(army.placeOf(unit));
  const Points mp = start.mp.value_or(army.traits(unit).mpInHand());
  if (path.empty() || path.front() != from) return Walk{.obstacle = Obstacle::notAtStart, .mpLeft = mp};
  Followed done = follow(Movement(board.data(), unit), path, mp);
  done.canStop = done.obstacle == Obstacle::none && (path.back() == from || board.canStand(unit, path.back()));
  return Walk(done);
}

Result<Travel> travel(const Board& board, int unit, std::span<const Tile> path) {
  const Result<Walk> tried = walkFrom(board, unit, path);
  if (!tried) return tried.error();
  const UnitRecord& traits = board.data().army.traits(unit);
  const Tile start = board.data().army.placeOf(unit);
  Path walked = tried->tilesReached > 0 ? Path(path.begin(), path.begin() + tried->tilesReached) : Path{start};
  while (walked.back() != start && !board.canStand(unit, walked.back())) walked.pop_back();

  const Movement movement(board.data(), unit);
  const Followed done = follow(movement, walked, traits.mpInHand());
  // The price of passing a unit can end a path too, which then only seems short of MP.
  const bool isAmbushed =
      tried->obstacle == Obstacle::blocked || tried->obstacle == Obstacle::zone ||
      (tried->obstacle == Obstacle::shortOfMp &&
       follow(movement.without(unitRules), path, traits.mpInHand()).tilesReached > tried->tilesReached);
  const TurnState turn{isAmbushed ? 0 : done.mpLeft, traits.turn.moved || walked.size() > 1, done.phase == 1};
  Board after = withUnitOn(board, unit, walked.back(), &turn);
  return Travel{std::move(after), std::move(walked), done.harm, tried->obstacle, tried->tilesReached};
}

} // namespace tilereach
