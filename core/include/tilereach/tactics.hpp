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

struct Approach {
  /// This turn's part of the way, from the unit's tile to one that it can stop on, which may be the same.
  Path path;
  /// Of the whole way, as `findDistances` counts it.
  std::int64_t cost = 0;
};

/// A cheapest way to the nearest goal; empty if no way leads to any. Of equally near goals it takes one that the
/// unit can stop on, then the first in reading order. The time follows the way's length, not the map's size.
Result<std::optional<Approach>> findApproach(const Board& board, int unit, std::span<const Tile> goals);

/// The same, where the goals are the tiles next to an enemy, whether or not an ally stands there.
Result<std::optional<Approach>> findApproach(const Board& board, int unit);

} // namespace tilereach
