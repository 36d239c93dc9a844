// Reasons: why a tile is out of reach, what is wrong with a path, and what comes of playing one.
#pragma once

#include "range.hpp"

#include <cstdint>
#include <optional>
#include <span>

namespace tilereach {

enum class Obstacle : std::uint8_t {
  none,
  offMap,
  /// To this unit's class.
  impassable,
  /// Another unit stands on the tile.
  occupied,
  shortOfMp,
  /// A zone of control.
  zone,
  /// Other units are in the way.
  blocked,
  /// Terrain alone parts the tile from the unit.
  cutOff,
  /// A diagonal passes beside an impassable tile.
  corner,
  notAdjacent,
  /// The path does not begin on the unit's tile.
  notAtStart,
  /// An edge bars the way.
  wall,
  /// A step rises or falls more than the unit can.
  tooHigh,
  /// A large unit does not fit.
  noRoom,
  /// No move ends on this terrain.
  passOnly,
  /// An edge or a terrain ends the move first.
  stopped,
};

struct Reason {
  Obstacle obstacle = Obstacle::none;
  /// The least MP that would bring the tile into reach, if any within `limits::mp` would.
  std::optional<Points> mpNeeded = {};
};

/// Why the unit cannot stop on a tile; `none` if it can. The first of these that holds:
/// 1. `offMap`, `impassable`, `noRoom`, `occupied`, `passOnly`.
/// 2. `zone`, `blocked`, `stopped`, `tooHigh`, `wall` or `noRoom`, if its MP would do without that rule and those
///    before it.
/// 3. `shortOfMp` if more MP would do.
/// 4. One of those in 2, if more MP would do without the rules; else `cutOff`.
/// It may search the whole map several times, and fails with `limit.work` past the board's time limit.
Result<Reason> findReason(const Range& range, Tile tile);

/// The same with no time limit.
Reason whyNot(const Range& range, Tile tile);

/// What came of following a path, as far as it was legal.
struct Walk {
  /// What stopped the first illegal step, or `none`.
  Obstacle obstacle = Obstacle::none;
  /// How many of the path's tiles were reached; on an obstacle, the index of the first that was not.
  int tilesReached = 0;
  /// The steps' summed cost. A zone or `anyLeft` can make it differ from the MP used.
  Points cost = 0;
  Points mpLeft = 0;
  /// Whether the whole path is legal and ends on a free tile.
  bool canStop = false;
  /// The summed harm of the tiles entered.
  std::int64_t harm = 0;
};

/// Follows `path`, which begins on the unit's tile, with the MP it has in hand.
Result<Walk> walk(const Board& board, int unit, std::span<const Tile> path, const WhatIf& whatIf = {});

/// A move that has been played.
struct Travel {
  /// The unit is on the last tile of `path`, with its `mpLeft`, `oddDiagonal` and `moved`.
  Board board;
  /// The part that was walked. It has the start at least.
  Path path;
  /// Of that part.
  std::int64_t harm = 0;
  /// These two are as from `walk`, for the whole path that was given.
  Obstacle obstacle = Obstacle::none;
  int tilesReached = 0;
};

/// Follows a path as far as it is legal, and backs up to the last tile that the unit can stop on. If another unit or
/// its zone made the path illegal, the unit is ambushed and has 0 MP left.
Result<Travel> travel(const Board& board, int unit, std::span<const Tile> path);

} // namespace tilereach
