// What a unit does with its turn: whom it can attack and from where, and how it heads for a goal.
// Each call fails with `limit.work` past the board's time limit.
#pragma once

#include "overlays.hpp"
#include "range.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tilereach {

struct TargetOptions {
  /// The other units of its side, in place of its enemies: a healer's question.
  bool allies = false;
  /// Only those that it can hit without another step.
  bool here = false;
};

/// The enemies that the unit can attack from a tile of the range that it can stop on, by index, ascending.
Result<std::vector<int>> findTargets(const Range& range, TargetOptions options = {});

/// Where the unit can stop and hit a tile: most MP left first, then in reading order.
Result<std::vector<Tile>> findAttackFrom(const Range& range, Tile target);

/// The same for hitting another unit. Fails for an unknown unit.
Result<std::vector<Tile>> findAttackOn(const Range& range, int unit);

/// For each tile, the least summed price of the steps from it to one of `goals`, with no turn's end. None where
/// no way leads, or where the unit cannot be. Fails for a goal off the map.
Result<Table<std::int64_t>> findDistances(const Board& board, int unit, std::span<const Tile> goals,
                                          const Progress& progress = {});

struct ApproachOptions {
  /// It chooses its way as if it were alone, and follows it as far as the other units let it.
  bool ignoreUnits = false;
};

struct Approach {
  /// This turn's part of the way, from the unit's tile to one that it can stop on, which may be the same.
  Path path;
  /// The summed price of the whole way.
  std::int64_t cost = 0;
  /// As `findTurns` counts them.
  int turns = 0;
  /// False if it can stop on no goal. The way then leads to the nearest tile that it can stop on.
  bool arrives = false;
};

/// A way to a goal in the fewest turns, with the other units standing still; empty only if there is no goal. Of the
/// tiles that leave the fewest turns, this turn ends on one with the least harm on the way there, then the lowest price
/// for the rest, then the most MP left, and then the first in reading order. The time follows the way, not the map.
Result<std::optional<Approach>> findApproach(const Board& board, int unit, std::span<const Tile> goals,
                                             ApproachOptions options = {});

/// The same, where the goals are the tiles from which it could hit an enemy or, if it cannot attack, those next to one.
/// Empty only if there is no enemy.
Result<std::optional<Approach>> findApproach(const Board& board, int unit, ApproachOptions options = {});

} // namespace tilereach
