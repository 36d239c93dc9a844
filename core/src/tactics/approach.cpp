// Heading for the nearest goal. Most are near, so the fast solvers go first, on a budget that grows until it
// takes in a goal. What they cannot do goes to a search that ends at the first goal it meets.
#include <tilereach/tactics.hpp>

#include "../paths.hpp"
#include "../range_writer.hpp"
#include "../solvers/search.hpp"
#include "../solvers/solvers.hpp"
#include "../validate.hpp"

namespace tilereach {
namespace {

/// How far the goals lie from a unit.
class Bearings {
public:
  explicit Bearings(Tile start) : start_(start) {}

  /// For goals that are at most `spread` steps from `near`, and at least `steps` from the unit.
  void add(Tile near, int spread, int steps) {
    const int dx = near.x - start_.x;
    const int dy = near.y - start_.y;
    leastSteps_ = std::min(leastSteps_, steps);
    left_ = std::max(left_, spread - dx - std::abs(dy));
    right_ = std::max(right_, spread + dx - std::abs(dy));
    up_ = std::max(up_, spread - dy - std::abs(dx));
    down_ = std::max(down_, spread + dy - std::abs(dx));
  }

  bool isEmpty() const { return leastSteps_ == INT32_MAX; }
  /// On open ground.
  int leastSteps() const { return leastSteps_; }

  /// With four ways, no way of so many steps to a goal leaves this box: each step too far takes another to come back.
  Box boxFor(int steps) const {
    const auto side = [steps](int lead) { return std::max(steps + lead, 0) / 2; };
    return {start_.x - side(left_), start_.y - side(up_), side(left_) + 1 + side(right_), side(up_) + 1 + side(down_)};
  }

private:
  Tile start_;
  int leastSteps_ = INT32_MAX;
  // The most, of any goal, that it lies that way less what it lies aside.
  int left_ = -2 * limits::side;
  int right_ = left_;
  int up_ = left_;
  int down_ = left_;
};

/// The tiles given, or else those next to an enemy.
class Goals {
public:
  Goals(const BoardData& board, int unit, std::optional<std::span<const Tile>> given)
      : army_(board.army), grid_(board.ground->grid), mover_(army_.bodyOf(unit)), team_(army_.traits(unit).team),
        given_(given) {}

  Bearings bearings() const {
    Bearings all(mover_.at);
    if (given_) {
      for (const Tile goal : *given_) all.add(goal, 0, grid_.distance(mover_.at, goal));
    } else {
      forEnemiesIn(grid_.box(), [&](Body enemy) {
        all.add(enemy.at, 2 * (enemy.size + mover_.size) - 3, mover_.distanceTo(grid_, enemy) - 1);
      });
    }
    return all;
  }

  /// Calls `visit` for each goal in a box of the map, some more than once. It may skip those that are more than
  /// `mostSteps()` away on open ground.
  template <class MostSteps, class Visit> void forEachIn(Box box, MostSteps mostSteps, Visit visit) const {
    const auto visitIfInside = [&](Tile goal) {
      if (box.contains(goal)) visit(goal);
    };
    if (given_) {
      std::for_each(given_->begin(), given_->end(), visitIfInside);
    } else {
      forEnemiesIn(widened(box, mover_.size), [&](Body enemy) {
        if (mover_.distanceTo(grid_, enemy) - 1 <= mostSteps())
          forPlacesBeside(grid_, enemy, mover_.size, visitIfInside);
      });
    }
  }

private:
  template <class Visit> void forEnemiesIn(Box box, Visit visit) const {
    army_.forUnitsIn(box, team_, [&](const Standing& other) { visit(other.body()); });
  }

  const Army& army_;
  const Grid& grid_;
  Body mover_;
  int team_;
  std::optional<std::span<const Tile>> given_;
};

/// Finds the whole way, and its cost.
class Scout {
public:
  Scout(const Board& board, int unit, const Goals& goals)
      : movement_(Movement(board.data(), unit).summingPrices()), goals_(goals), start_(board.data().army.placeOf(unit)),
        effort_(board) {}

  Result<std::optional<Approach>> findWay() {
    const Bearings bearings = goals_.bearings();
    if (bearings.isEmpty()) return std::optional<Approach>();
    std::optional<Approach> way = byFastSolvers(bearings);
    if (!way) way = bySearch();
    if (effort_.isOver()) return effort_.error();
    return way;
  }

private:
  /// The best goal so far, and the MP left on it.
  struct Nearest {
    Tile tile;
    std::int64_t left = -1;
  };

  bool canStop(Tile tile) const { return tile == start_ || movement_.obstacleToStanding(tile) == Obstacle::none; }

  void weigh(Nearest& nearest, Tile goal, std::int64_t left) const {
    if (left < 0 || left < nearest.left) return;
    if (left == nearest.left) {
      const bool isFree = canStop(goal);
      if (isFree == canStop(nearest.tile) ? !comesBefore(goal, nearest.tile) : !isFree) return;
    }
    nearest = {goal, left};
  }

  std::optional<Approach> byFastSolvers(const Bearings& bearings) {
    thread_local Range range;
    const Levels& levels = range.levels();
    const Points cheapest = movement_.costs().cheapest;
    // The first guess leaves room for some dear ground.
    int steps = roundedUpForRounds(bearings.leastSteps() * 4 / 3 + 2);
    for (int countBefore = 0; steps <= limits::mp / cheapest; steps = roundedUpForRounds(steps + steps / 3 + 1)) {
      const Points budget = steps * cheapest;
      const Box needed = bearings.boxFor(steps);
      RangeWriter::solve(range, movement_, start_, budget, effort_, &needed);
      if (range.count() == 0) break;
      Nearest nearest;
      goals_.forEachIn(
          levels.box, [&] { return nearest.left < 0 ? steps : static_cast<Points>(budget - nearest.left) / cheapest; },
          [&](Tile goal) { weigh(nearest, goal, levels.leftOn(goal)); });
      if (nearest.left >= 0)
        return Approach{pathIn(levels, {}, movement_, start_, nearest.tile), budget - nearest.left};
      // A range that hardly grows is walled in, or creeps along a corridor, and more guesses would be wasted.
      if (range.count() < countBefore + countBefore / 8 + 1) break;
      countBefore = range.count();
    }
    return {};
  }

  std::optional<Approach> bySearch() {
    // All zero between searches. It is lent out, so that an exception leaves none half used.
    thread_local std::vector<std::int64_t> spare;
    thread_local LongSearch::Scratch scratch;
    std::vector<std::int64_t> levels = std::exchange(spare, {});
    if (levels.size() < movement_.stateCount()) levels.resize(movement_.stateCount());
    const Layout& layout = movement_.layout();
    std::vector<Cell> goals;
    goals_.forEachIn(
        movement_.grid().box(), [] { return INT32_MAX; }, [&](Tile goal) { goals.push_back(layout.cellOf(goal)); });
    std::sort(goals.begin(), goals.end());

    LongSearch search(movement_, start_, limits::side, levels.data(), scratch, effort_);
    search.setOut(start_, endlessMp);
    Extent extent(start_);
    Nearest nearest;
    while (const auto reached = search.next()) {
      extent.add(reached->state.tile);
      if (reached->mp < nearest.left) break;
      if (std::binary_search(goals.begin(), goals.end(), reached->state.cell)) {
        weigh(nearest, reached->state.tile, reached->mp);
      }
    }
    std::optional<Approach> way;
    if (nearest.left >= 0) {
      WayBack back(movement_, nearest.tile);
      back.extend([&](const State& state) { return levels[state.cell] - 1; },
                  [this](Tile tile) { return tile == start_; });
      way = {back.finish(), endlessMp - nearest.left};
    }
    search.forgetWaiting();
    forTilesIn(extent.box(), [&](Tile tile) { levels[layout.cellOf(tile)] = 0; });
    spare = std::move(levels);
    return way;
  }

  Movement movement_;
  const Goals& goals_;
  Tile start_;
  Effort effort_;
};

Result<std::optional<Approach>> approach(const Board& board, int unit, std::optional<std::span<const Tile>> given) {
  if (auto error = validateQuery(board, unit)) return *error;
  const Goals goals(board.data(), unit, given);
  Result<std::optional<Approach>> way = Scout(board, unit, goals).findWay();
  if (!way || !*way) return way;
  Path& path = (*way)->path;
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
