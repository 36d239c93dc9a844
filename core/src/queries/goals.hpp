// The goals of an approach.
#pragma once

#include "rules/movement.hpp"
#include "rules/weapon.hpp"

namespace tilereach {

/// The tiles given, or else those from which the unit could hit an enemy. It may be unable to stop on them.
class Goals {
public:
  Goals(const BoardData& board, int unit, std::optional<std::span<const Tile>> given, Deadline& deadline);

  /// The same unit's goals, if these tiles were given.
  Goals with(std::span<const Tile> tiles) const { return {board_, unit_, tiles, deadline_}; }

  /// How many tiles were given, or how many enemies there are.
  std::size_t targetCount() const { return targetCount_; }

  /// No goal is fewer steps to neighbours away.
  int leastSteps() const { return leastSteps_; }

  bool has(Tile tile) const;

  /// Replaces `found` with the goals in a box of the map, some more than once. With `range`, only those in it.
  void findIn(Box box, const Levels* range, Path& found) const;

  /// The tiles given, or the places where the unit would overlap an enemy.
  Path targets() const;

private:
  template <class Visit> void forEnemiesIn(Box box, Visit visit) const {
    board_.army.forUnitsIn(box, board_.army.traits(unit_).side(), [&](const Occupant& other) { visit(other.body()); });
  }

  const BoardData& board_;
  int unit_;
  Deadline& deadline_;
  Weapon weapon_;
  /// Ascending.
  std::optional<std::vector<Cell>> given_;
  std::size_t targetCount_ = 0;
  int leastSteps_ = INT32_MAX;
};

} // namespace tilereach
