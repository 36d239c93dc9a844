// The battle of battle.js, natively: once on the public API, and once as a game's author would write it for speed.
#pragma once

#include <tilereach/tilereach.hpp>

#include <array>
#include <utility>
#include <vector>

namespace bench {

using namespace tilereach;

inline constexpr int turns = 10;
inline constexpr int health = 4;

/// x, y and the target, or -1, of each move.
using Log = std::vector<std::array<int, 3>>;

inline Log playBattle(Board board) {
  const auto count = static_cast<int>(board.units().size());
  std::vector<int> healths(count, health);
  Log log;
  Range range;
  for (int go = 0; go < turns * count; ++go) {
    const int unit = go % count;
    if (healths[unit] == 0 || findRangeInto(range, board, unit)) continue;
    const std::vector<int> targets = *findTargets(range);
    const int target = targets.empty() ? -1 : targets[0];
    Tile to = range.start();
    if (target >= 0) {
      to = findAttackOn(range, target)->front();
    } else if (const std::optional<Approach> way = *findApproach(board, unit)) {
      to = way->path.back();
    }
    board = *board.move(unit, to);
    if (target >= 0 && --healths[target] == 0) board = *board.remove(target);
    log.push_back({to.x, to.y, target});
  }
  return log;
}

/// A ring of buckets that queues each tile once and stops at the first goal. Units move in place.
class HandWrittenBattle {
public:
  explicit HandWrittenBattle(const Scene& scene)
      : units_(scene.units), stride_(scene.grid.width + 4), ways_{-stride_, stride_, -1, 1},
        costs_(static_cast<std::size_t>(stride_) * (scene.grid.height + 4), impassable), best_(costs_.size(), -1),
        next_(costs_.size()), touched_(costs_.size()), occupant_(costs_.size(), -1), cells_(units_.size()) {
    for (int index = 0; const std::uint16_t terrain : scene.tiles) {
      const Cost cost = scene.terrain[terrain].cost;
      if (cost) costs_[cellOf({index % scene.grid.width, index / scene.grid.width})] = *cost / 100;
      ++index;
    }
    costsFor_.fill(costs_);
    enemiesNear_.fill(std::vector<int>(costs_.size()));
  }

  Log play() {
    const auto count = static_cast<int>(units_.size());
    std::vector<int> healths(count, health);
    Log log;
    for (int unit = 0; unit < count; ++unit) {
      cells_[unit] = cellOf(units_[unit].at);
      mark(unit, 1);
    }
    for (int go = 0; go < turns * count; ++go) {
      const int unit = go % count;
      if (healths[unit] == 0) continue;
      search<false>(unit, units_[unit].mpInHand() / 100);
      int target = -1;
      int to = 0;
      for (int enemy = 0; enemy < count && to == 0; ++enemy) {
        if (units_[enemy].team == units_[unit].team || healths[enemy] == 0) continue;
        to = standFor(unit, enemy);
        if (to != 0) target = enemy;
      }
      if (to == 0) to = approach(unit);
      mark(unit, -1);
      cells_[unit] = to;
      mark(unit, 1);
      if (target >= 0 && --healths[target] == 0) mark(target, -1);
      log.push_back({to % stride_ - 2, to / stride_ - 2, target});
    }
    for (int unit = 0; unit < count; ++unit) {
      if (healths[unit] > 0) mark(unit, -1);
    }
    return log;
  }

private:
  static constexpr int impassable = 1 << 29;
  static constexpr int ring = 16;

  int cellOf(Tile tile) const { return (tile.y + 2) * stride_ + tile.x + 2; }
  bool isFree(int cell, int unit) const { return occupant_[cell] < 0 || occupant_[cell] == unit; }

  /// `sign` is 1 to put a unit on its cell, and -1 to take it off.
  void mark(int unit, int sign) {
    const int cell = cells_[unit];
    const int foe = 1 - units_[unit].team;
    occupant_[cell] = sign > 0 ? unit : -1;
    costsFor_[foe][cell] = sign > 0 ? impassable : costs_[cell];
    for (const int way : ways_) enemiesNear_[foe][cell + way] += sign;
  }

  /// Returns the list of the first bucket that holds a goal, or 0.
  template <bool seeksGoal> int search(int unit, int mp) {
    const int* const costs = costsFor_[units_[unit].team].data();
    const int* const isGoal = enemiesNear_[units_[unit].team].data();
    const int stride = stride_;
    for (int index = 0; index < touchedCount_; ++index) best_[touched_[index]] = -1;
    std::array<int, ring> heads{};
    int count = 0;
    const auto reach = [&](int cell, int left) {
      best_[cell] = left;
      next_[cell] = heads[left & (ring - 1)];
      heads[left & (ring - 1)] = touched_[count++] = cell;
    };
    reach(cells_[unit], mp);
    int goals = 0;
    for (int left = mp, done = 0; done < count && left > 0 && goals == 0; --left) {
      const int first = std::exchange(heads[left & (ring - 1)], 0);
      for (int cell = first; cell != 0 && goals == 0; cell = next_[cell], ++done) {
        if (seeksGoal && isGoal[cell] != 0) goals = first;
        for (const int to : {cell - stride, cell + stride, cell - 1, cell + 1}) {
          if (best_[to] < 0 && left >= costs[to]) reach(to, left - costs[to]);
        }
      }
    }
    touchedCount_ = count;
    return goals;
  }

  /// The best cell from which to hit `enemy`, or 0.
  int standFor(int unit, int enemy) const {
    const int most = units_[unit].attack->weapons[0].max;
    int found = 0;
    for (int dy = -most; dy <= most; ++dy) {
      for (int dx = std::abs(dy) - most; dx <= most - std::abs(dy); ++dx) {
        const int cell = cells_[enemy] + dy * stride_ + dx;
        if (best_[cell] > best_[found] && isFree(cell, unit)) found = cell;
      }
    }
    return found;
  }

  int approach(int unit) {
    constexpr int budget = 1 << 20;
    const int team = units_[unit].team;
    int goal = 0;
    for (int cell = search<true>(unit, budget); cell != 0; cell = next_[cell]) {
      if (enemiesNear_[team][cell] == 0) continue;
      const bool isOpen = isFree(cell, unit);
      if (goal == 0 || (isOpen == isFree(goal, unit) ? cell < goal : isOpen)) goal = cell;
    }
    if (goal == 0) return cells_[unit];
    // Back along the way, straight on where it can, to the first cell that this turn reaches and may end on.
    for (int cell = goal, heading = 0;; cell += ways_[heading]) {
      if (budget - best_[cell] <= units_[unit].mpInHand() / 100 && isFree(cell, unit)) return cell;
      const int before = best_[cell] + costsFor_[team][cell];
      if (best_[cell + ways_[heading]] == before) continue;
      for (heading = 0; best_[cell + ways_[heading]] != before;) ++heading;
    }
  }

  std::vector<Unit> units_;
  int stride_;
  std::array<int, 4> ways_;
  std::vector<int> costs_;
  /// For each team, the costs with its enemies as walls, and how many of them are next to each cell.
  std::array<std::vector<int>, 2> costsFor_;
  std::array<std::vector<int>, 2> enemiesNear_;
  std::vector<int> best_;
  std::vector<int> next_;
  std::vector<int> touched_;
  int touchedCount_ = 0;
  std::vector<int> occupant_;
  std::vector<int> cells_;
};

} // namespace bench
