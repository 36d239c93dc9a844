// Tables over the whole map: attack, danger, turns and mobility, and routes of several turns.
// Each fails with `limit.work` past the board's time limit, or early once it is clear that it would.
#pragma once

#include "board.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>
#include <vector>

namespace tilereach {

/// A whole number for each tile.
template <class Value> struct Table {
  Box box;
  /// Row by row. A negative value stands for none.
  std::vector<Value> values;

  /// Empty off the map, and where the table has no value.
  std::optional<std::common_type_t<int, Value>> at(Tile tile) const {
    if (!box.contains(tile)) return {};
    const Value value = values[static_cast<std::size_t>(tile.y) * box.width + tile.x];
    if (value < 0) return {};
    return value;
  }
};

/// Called now and then during long work with the share done, from 0 to 1. Returning false ends the work
/// with the error `cancelled`.
using Progress = std::function<bool(double)>;

/// 1 on each tile that the unit can attack this turn, else 0. It must see the tile, unless it is `indirect`.
Result<Table<std::int16_t>> findAttack(const Board& board, int unit);

/// 1 on each tile that the unit sees from where it stands, else 0.
Result<Table<std::int16_t>> findSight(const Board& board, int unit, const Progress& progress = {});

/// 1 on each tile that is near enough to a unit of the team's side and in its sight, else 0.
Result<Table<std::int16_t>> findVisible(const Board& board, int team, const Progress& progress = {});

/// The board without the team's enemies of whom no tile is visible.
Result<Board> seenBy(const Board& board, int team);

struct DangerOptions {
  /// Enemies may step aside for one another, as in `findExposure`: each is solved without the others that can move.
  bool anyOrder = false;
};

/// For each tile, how many units of other sides can attack it, each with its full MP and all other units
/// where they stand.
Result<Table<std::int16_t>> findDanger(const Board& board, int team, const Progress& progress = {});
Result<Table<std::int16_t>> findDanger(const Board& board, int team, DangerOptions options,
                                       const Progress& progress = {});

/// The units that `findDanger` counts on one tile, by index.
Result<std::vector<int>> findThreats(const Board& board, int team, Tile tile, const Progress& progress = {});
Result<std::vector<int>> findThreats(const Board& board, int team, Tile tile, DangerOptions options,
                                     const Progress& progress = {});

/// For each tile, the count of the unit's range from there with its full MP; none where it could
/// not stand.
Result<Table<std::int32_t>> findMobility(const Board& board, int unit, const Progress& progress = {});

/// The fewest turns after which the unit can stand on each tile: 0 for its own, none for never.
Result<Table<std::int32_t>> findTurns(const Board& board, int unit, const Progress& progress = {});

/// A way to a tile over several turns.
struct Route {
  /// From the unit to the target; empty if it can never stand there.
  Path path;
  /// For each turn, the index in `path` where it ends. A turn spent waiting ends at 0.
  std::vector<int> stops;
};

/// The route of fewest turns and, among those, with the most MP left on arrival.
Result<Route> findRoute(const Board& board, int unit, Tile target);

} // namespace tilereach
