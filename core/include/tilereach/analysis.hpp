// A player's and a designer's questions: where is it safe, who gets there first, and where must the ways pass.
// Each call fails with `limit.work` past the board's time limit.
#pragma once

#include "overlays.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tilereach {

/// For each tile that the unit can stop on, how many enemies could attack it once it stands there, each with its full
/// MP and without the other enemies that can move; none elsewhere. So 0 is a promise. With `of`, how many of that
/// unit's enemies could then attack that unit.
Result<Table<std::int16_t>> findExposure(const Board& board, int unit, std::optional<int> of = {},
                                         const Progress& progress = {});

struct Attacker {
  int unit = 0;
  /// To the tile from which it hits with the most MP left.
  Path path;
  /// It has no such path until other enemies step aside, and this one is legal only then.
  bool afterOthers = false;
};

/// The enemies that `findExposure` counts for a unit where it stands, by index.
Result<std::vector<Attacker>> findAttackers(const Board& board, int unit);

struct Front {
  /// Ascending. A side counts as one team, under the lowest number of its teams that have units.
  std::vector<int> teams;
  /// The fewest turns after which any unit can cover each tile.
  Table<std::int32_t> turns;
  /// The index in `teams` of the team that does, or `teams.size()` if several do on that turn.
  Table<std::int32_t> first;
  /// For each objective and then each team, its fewest turns to that tile.
  std::vector<std::optional<int>> arrivals;
};

struct FrontOptions {
  /// The other units stand still and are in the way. Otherwise each unit moves as if it were alone.
  bool unitsBlock = false;
};

/// A large unit reaches every tile that it covers. Fails for an objective off the map.
Result<Front> findFront(const Board& board, std::span<const Tile> objectives = {}, const Progress& progress = {});
Result<Front> findFront(const Board& board, std::span<const Tile> objectives, FrontOptions options,
                        const Progress& progress = {});

struct ChokePoint {
  /// In reading order.
  std::vector<Tile> tiles;
  /// A place of the unit on either side: the pair with the longest detour.
  Tile from;
  Tile to;
  /// How much more the cheapest way between those costs with `tiles` closed; empty if none is left, and never 0.
  std::optional<std::int64_t> detour;
};

/// The bridges, doors and passes that lead the unit from open ground to open ground, in reading order. Other units play
/// no part. docs/analysis.md says what counts.
Result<std::vector<ChokePoint>> findChokePoints(const Board& board, int unit, const Progress& progress = {});

/// 1 on each tile that the unit could cover, but that no unit of its class and side can ever reach, and 0 where one
/// can; none where it could not stand. Other units block nothing.
Result<Table<std::int16_t>> findUnreachable(const Board& board, int unit, const Progress& progress = {});

} // namespace tilereach
