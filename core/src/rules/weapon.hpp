// What one unit can hit from a tile.
#pragma once

#include "board/board_data.hpp"
#include "rules/sight.hpp"
#include "support/deadline.hpp"

namespace tilereach {

class Weapon {
public:
  /// The unit must have an attack.
  Weapon(const BoardData& board, int unit)
      : ground_(*board.ground), reach_(board.army.traits(unit).attack.value_or(AttackReach{})),
        size_(board.army.bodyOf(unit).size), isIndirect_(board.army.traits(unit).indirect) {}

  /// Whether the unit attacks only from where its turn begins.
  bool isFixed() const { return isIndirect_; }

  /// No tile that it hits is more rows or columns from the unit's place.
  int radius() const { return reach_.max + size_ - 1; }

  bool isInReach(Tile from, Body target) const {
    const int distance = Body{from, size_}.distanceTo(ground_.grid, target);
    return distance >= reach_.min && distance <= reach_.max;
  }

  /// False if the target is out of reach after any move of so many steps to neighbours.
  bool couldHit(Tile start, int steps, Body target) const {
    return Body{start, size_}.distanceTo(ground_.grid, target) <= steps + reach_.max;
  }

  bool hasShapeOf(const Weapon& other) const { return reach_ == other.reach_ && size_ == other.size_; }

  bool needsSight() const { return !isIndirect_ && blocksSight(ground_); }

  /// Of a large target, it must see a tile that is not too far.
  bool canHit(Tile from, Body target, Deadline& deadline) const {
    if (!isInReach(from, target)) return false;
    if (!needsSight()) return true;
    const Body attacker{from, size_};
    bool isSeen = false;
    std::int64_t work = 0;
    target.forTiles(ground_.grid, [&](Tile tile) {
      isSeen =
          isSeen || (attacker.distanceTo(ground_.grid, {tile}) <= reach_.max && sees(ground_, attacker, tile, work));
    });
    return deadline.spend(work) && isSeen;
  }

private:
  const Ground& ground_;
  AttackReach reach_;
  int size_;
  bool isIndirect_;
};

} // namespace tilereach
