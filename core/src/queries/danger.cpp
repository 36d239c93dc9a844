// Attack, danger and threats.
#include "board/checks.hpp"
#include "queries/attack_area.hpp"
#include "support/deadline.hpp"
#include "support/sorting.hpp"

namespace tilereach {
namespace {

Table<std::int16_t> zeros(const Grid& grid) { return {grid.box(), std::vector<std::int16_t>(areaOf(grid.box()))}; }

/// Calls `use(unit, targets)` for each armed enemy of `team` that `matters`, in no set order.
template <class Matters, class Use>
std::optional<Error> forEnemyTargets(const Board& board, int team, DangerOptions options, const Progress& progress,
                                     Matters matters, Use use) {
  const Army& army = board.data().army;
  const int side = board.data().ground->legend->sideOf(team);
  std::vector<int> enemies;
  for (const int unit : scattered(army.size())) {
    if (army.has(unit) && army.traits(unit).side() != side && army.traits(unit).isArmed() && matters(unit)) {
      enemies.push_back(unit);
    }
  }
  Deadline deadline(board.timeLimit(), progress, enemies.size());
  const Board cleared = options.anyOrder ? withoutMovingEnemies(board, side) : board;
  Board withEnemy = cleared;
  AttackArea targets(withEnemy, deadline);
  for (const int enemy : enemies) {
    if (options.anyOrder) withEnemy = withUnitOn(cleared, enemy, army.placeOf(enemy));
    targets.find(enemy, /*isNewTurn=*/true);
    if (!deadline.finishPart()) return errorOf(deadline);
    use(enemy, targets);
  }
  return {};
}

} // namespace

Result<Table<std::int16_t>> findAttack(const Board& board, int unit) {
  if (auto error = validateQuery(board, unit)) return *error;
  Table<std::int16_t> table = zeros(board.grid());
  if (!board.data().army.traits(unit).isArmed()) return table;
  Deadline deadline(board.timeLimit());
  AttackArea targets(board, deadline);
  targets.find(unit, /*isNewTurn=*/false);
  if (deadline.isOver()) return errorOf(deadline);
  targets.addTo(table);
  return table;
}

Result<Table<std::int16_t>> findDanger(const Board& board, int team, const Progress& progress) {
  return findDanger(board, team, DangerOptions(), progress);
}

Result<Table<std::int16_t>> findDanger(const Board& board, int team, DangerOptions options, const Progress& progress) {
  Table<std::int16_t> table = zeros(board.grid());
  const auto add = [&table](int, const AttackArea& targets) { targets.addTo(table); };
  if (auto error = forEnemyTargets(board, team, options, progress, [](int) { return true; }, add)) return *error;
  return table;
}

Result<std::vector<int>> findThreats(const Board& board, int team, Tile tile, const Progress& progress) {
  return findThreats(board, team, tile, DangerOptions(), progress);
}

Result<std::vector<int>> findThreats(const Board& board, int team, Tile tile, DangerOptions options,
                                     const Progress& progress) {
  std::vector<int> threats;
  if (!board.grid().contains(tile)) return threats;
  const BoardData& data = board.data();
  const auto isNear = [&](int enemy) {
    const int reach = Movement(data, enemy).reach(data.army.traits(enemy).mp);
    return around(data.army.placeOf(enemy), reach + Weapon(data, enemy).radius()).contains(tile);
  };
  const auto note = [&](int enemy, const AttackArea& targets) {
    if (targets.contains(tile)) threats.push_back(enemy);
  };
  if (auto error = forEnemyTargets(board, team, options, progress, isNear, note)) return *error;
  sortAll(threats);
  return threats;
}

} // namespace tilereach
