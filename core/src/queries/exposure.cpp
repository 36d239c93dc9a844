// Finds which enemies can hit a unit, where it stands and on each tile that it could move to. Enemies move in any
// order, so each is solved without those that could step aside. The mover can only shrink an enemy's range. So each
// range is solved once without the mover, and again only where the mover could block an attack.
#include <tilereach/analysis.hpp>
#include <tilereach/tactics.hpp>

#include "queries/attack_tiles.hpp"
#include "queries/paths.hpp"
#include "queries/range.hpp"
#include "rules/movement.hpp"
#include "rules/weapon.hpp"
#include "support/deadline.hpp"

namespace tilereach {
namespace {

/// In a range this large, checking that the known path still works is much quicker than a new search.
constexpr int fewestTilesToReusePath = 300;

/// The armed enemies of `victim` that are near enough to move and attack into `box`.
std::vector<int> enemiesNear(const BoardData& board, int victim, Box box) {
  const Army& army = board.army;
  std::vector<int> enemies;
  for (int unit = 0; unit < army.size(); ++unit) {
    if (!army.has(unit) || !army.traits(unit).isArmed() || army.traits(unit).side() == army.traits(victim).side())
      continue;
    const int reach = Movement(board, unit).reach(army.traits(unit).mp) + Weapon(board, unit).radius();
    if (widened(box, reach + army.bodyOf(victim).size).contains(army.placeOf(unit))) enemies.push_back(unit);
  }
  return enemies;
}

class ExposureCheck {
public:
  /// On `board` every unit must be at the start of its turn.
  ExposureCheck(const Board& board, int mover, int victim, Deadline& deadline)
      : board_(board), cleared_(withoutMovingEnemies(board, board.data().army.traits(victim).side())),
        withoutMover_(cleared_), mover_(mover), victim_(victim), deadline_(deadline) {}

  void setEnemy(int enemy) {
    enemy_ = enemy;
    withoutMover_ = withUnitOn(withUnitOn(cleared_, enemy, board_.data().army.placeOf(enemy)), mover_, Army::gone);
    if (enemy != mover_) solve(unhindered_, withoutMover_);
  }

  /// Whether the enemy can hit the victim once the mover stands on `tile`.
  bool canHitWithMoverAt(Tile tile) {
    const Army& army = board_.data().army;
    const Body mover{tile, army.bodyOf(mover_).size};
    const Body victim = victim_ == mover_ ? mover : army.bodyOf(victim_);
    const std::optional<Tile> stand = enemy_ == mover_ ? std::nullopt : attackTileIn(unhindered_, victim);
    if (!stand && enemy_ != mover_) return false;
    // The mover cannot block the attack if it may step aside too, or from outside the enemy's range and a tile more for
    // its zone of control.
    const Box near = widened(unhindered_.levels().box, mover.size + army.bodyOf(enemy_).size);
    if (stand && (!cleared_.data().army.has(mover_) || !near.contains(tile))) return true;
    const Board moved = withUnitOn(withoutMover_, mover_, tile);
    if (stand && unhindered_.count() >= fewestTilesToReusePath) {
      const Movement movement(unhindered_);
      const Path path = pathIn({unhindered_, movement}, movement, unhindered_.start(), *stand);
      deadline_.spend(30 * std::ssize(path));
      const Walk walked = *walkFrom(moved, enemy_, path);
      if (walked.canStop && walked.mpLeft >= Weapon(board_.data(), enemy_).leastMpLeft()) return true;
    }
    solve(hindered_, moved);
    return attackTileIn(hindered_, victim).has_value();
  }

  /// The first error that a search returned.
  std::optional<Error> error;

private:
  void solve(Range& range, const Board& board) {
    if (!error) error = solveInto(range, board, enemy_);
    deadline_.spend(8 * std::int64_t{range.count()});
  }

  std::optional<Tile> attackTileIn(const Range& range, Body victim) const {
    if (error) return {};
    const Weapon weapon(board_.data(), enemy_);
    std::optional<Tile> found;
    findAttackTile(
        weapon, victim, weapon.isFixed() ? around(range.start(), 0) : range.levels().box, deadline_,
        [&](Tile tile) { return range.levels().leftOn(tile) >= weapon.leastMpLeft(); },
        [&](Tile tile) {
          if (range.canStop(tile)) found = tile;
          return found.has_value();
        });
    return found;
  }

  const Board& board_;
  const Board cleared_;
  /// With the enemy on it.
  Board withoutMover_;
  int mover_;
  int victim_;
  int enemy_ = 0;
  Deadline& deadline_;
  Range unhindered_;
  Range hindered_;
};

} // namespace

Result<Table<std::int16_t>> findExposure(const Board& board, int unit, std::optional<int> of,
                                         const Progress& progress) {
  const int victim = of.value_or(unit);
  if (auto error = validateQuery(board, victim)) return *error;
  const Result<Range> range = solveRange(board, unit);
  if (!range) return range.error();
  const Grid& grid = board.grid();
  Table<std::int16_t> table{grid.box(), std::vector<std::int16_t>(areaOf(grid.box()), -1)};
  const auto countOn = [&](Tile tile) -> std::int16_t& { return table.values[tile.y * grid.width + tile.x]; };
  Path stops;
  forTilesIn(range->levels().box, [&](Tile tile) {
    if (!range->canStop(tile)) return;
    stops.push_back(tile);
    countOn(tile) = 0;
  });
  const Army& army = board.data().army;
  // The mover may be the victim's enemy, and then attacks from anywhere in its range.
  const bool isAlly = army.traits(unit).side() == army.traits(victim).side();
  const Box exposed = victim == unit ? range->levels().box : isAlly ? around(army.placeOf(victim), 0) : grid.box();
  const std::vector<int> enemies = enemiesNear(board.data(), victim, exposed);
  Deadline deadline(board.timeLimit(), progress, enemies.size() * stops.size());
  const Board rested = withNewTurn(board, {});
  ExposureCheck check(rested, unit, victim, deadline);
  const std::vector<int> order = scattered(static_cast<int>(stops.size()));
  for (const int enemy : enemies) {
    check.setEnemy(enemy);
    for (const int stop : order) {
      if (check.canHitWithMoverAt(stops[stop])) ++countOn(stops[stop]);
      if (check.error) return *check.error;
      deadline.spend(1);
      if (!deadline.finishPart()) return errorOf(deadline);
    }
  }
  return table;
}

Result<std::vector<Attacker>> findAttackers(const Board& board, int unit) {
  if (auto error = validateQuery(board, unit)) return *error;
  const Army& army = board.data().army;
  std::vector<Attacker> attackers;
  Deadline deadline(board.timeLimit());
  const Board rested = withNewTurn(board, {});
  const Board cleared = withoutMovingEnemies(rested, army.traits(unit).side());
  Range range;
  for (const int enemy : enemiesNear(board.data(), unit, around(army.placeOf(unit), 0))) {
    for (const bool afterOthers : {false, true}) {
      const Board then = afterOthers ? withUnitOn(cleared, enemy, army.placeOf(enemy)) : rested;
      if (auto error = solveInto(range, then, enemy)) return *error;
      if (!deadline.spend(8 * std::int64_t{range.count()})) return errorOf(deadline);
      const Result<Path> stands = findAttackOn(range, unit);
      if (!stands) return stands.error();
      if (stands->empty()) continue;
      Result<Path> path = findPath(range, stands->front());
      if (!path) return path.error();
      attackers.push_back({enemy, *std::move(path), afterOthers});
      break;
    }
  }
  return attackers;
}

} // namespace tilereach
