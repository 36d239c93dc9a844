// Checks a path that the caller made.
#include "board/checks.hpp"
#include "queries/paths.hpp"

namespace tilereach {

Result<Walk> walk(const Board& board, int unit, std::span<const Tile> path, const WhatIf& whatIf) {
  if (auto error = validateQuery(board, unit, whatIf)) return *error;
  const Army& army = board.data().army;
  const Tile start = whatIf.at.value_or(army.placeOf(unit));
  const Points mp = whatIf.mp.value_or(army.traits(unit).mpInHand());
  if (path.empty() || path.front() != start) return Walk{.obstacle = Obstacle::notAtStart, .mpLeft = mp};
  Walk done = follow(Movement(board.data(), unit), path, mp);
  done.canStop = done.obstacle == Obstacle::none && (path.back() == start || board.canStand(unit, path.back()));
  return done;
}

} // namespace tilereach
