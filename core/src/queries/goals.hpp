// The goals of an approach: where they lie, and which of those reached is best.
#pragma once

#include "rules/movement.hpp"
#include "support/deadline.hpp"

#include <tilereach/tactics.hpp>

namespace tilereach {

/// The tiles given, or else those next to an enemy.
class Goals {
public:
  Goals(const BoardData& board, int unit, std::optional<std::span<const Tile>> given)
      : army_(board.army), grid_(board.ground->grid), mover_(army_.bodyOf(unit)), side_(army_.traits(unit).side()),
        given_(given) {}

  /// To the nearest goal on open ground, if there is a goal.
  std::optional<int> leastSteps() const {
    int least = INT32_MAX;
    if (given_) {
      for (const Tile goal : *given_) least = std::min(least, grid_.distance(mover_.at, goal));
    } else {
      forEnemiesIn(grid_.box(), [&](Body enemy) { least = std::min(least, mover_.distanceTo(grid_, enemy) - 1); });
    }
    return least == INT32_MAX ? std::nullopt : std::optional(least);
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
    army_.forUnitsIn(box, side_, [&](const Occupant& other) { visit(other.body()); });
  }

  const Army& army_;
  const Grid& grid_;
  Body mover_;
  int side_;
  std::optional<std::span<const Tile>> given_;
};

/// The best goal so far, and the MP left on it.
class Nearest {
public:
  Nearest(const Movement& movement, Tile start) : movement_(movement), start_(start) {}

  Tile tile() const { return tile_; }
  /// -1 before the first.
  std::int64_t left() const { return left_; }

  void consider(Tile goal, std::int64_t left) {
    if (left < 0 || left < left_) return;
    if (left == left_) {
      const bool isFree = canStop(goal);
      if (isFree == canStop(tile_) ? !comesBefore(goal, tile_) : !isFree) return;
    }
    tile_ = goal;
    left_ = left;
  }

private:
  bool canStop(Tile tile) const { return tile == start_ || movement_.obstacleToStanding(tile) == Obstacle::none; }

  const Movement& movement_;
  Tile start_;
  Tile tile_;
  std::int64_t left_ = -1;
};

/// The whole way and its cost, by the general search, which ends at the first goal that it meets.
std::optional<Approach> searchForGoals(const Movement& movement, Tile start, const Goals& goals, Deadline& deadline);

} // namespace tilereach
