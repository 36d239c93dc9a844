// What one unit can hit from a tile, with all its weapons taken as one.
#pragma once

#include "board/board_data.hpp"
#include "rules/sight.hpp"
#include "support/deadline.hpp"

namespace tilereach {

class Weapon {
public:
  /// The unit must be armed.
  Weapon(const BoardData& board, int unit)
      : Weapon(board, unit, board.army.traits(unit).hits, board.army.traits(unit).indirect) {}

  /// For a unit that cannot attack, it reaches whatever is next to it, seen or not.
  static Weapon orTouch(const BoardData& board, int unit) {
    static constexpr HitDistances touch{0b10, 1};
    return board.army.traits(unit).isArmed() ? Weapon(board, unit) : Weapon(board, unit, touch, true);
  }

  /// Whether the unit attacks only from where its turn begins.
  bool isFixed() const { return isIndirect_; }

  /// The least MP that the unit must have left on a tile to attack from it.
  Points leastMpLeft() const { return Points{ground_.rules.attackNeedsMp}; }

  /// Whether a unit with this much in hand may still attack from some tile.
  bool isReady(Points mp, bool hasMoved) const { return mp >= leastMpLeft() && !(isIndirect_ && hasMoved); }

  /// No tile that it hits is more rows or columns from the unit's place.
  int radius() const { return hits_.longest + size_ - 1; }

  bool isInReach(Tile from, Body target) const {
    const int distance = Body{from, size_}.distanceTo(ground_.grid, target);
    return distance <= hits_.longest && hits_.all[distance];
  }

  /// After fewer steps to neighbours, the target is out of reach.
  int leastStepsToHit(Tile start, Body target) const {
    return std::max(Body{start, size_}.distanceTo(ground_.grid, target) - hits_.longest, 0);
  }

  bool hasShapeOf(const Weapon& other) const { return hits_.all == other.hits_.all && size_ == other.size_; }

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
          isSeen || (attacker.distanceTo(ground_.grid, {tile}) <= hits_.longest && sees(ground_, attacker, tile, work));
    });
    return deadline.spend(work) && isSeen;
  }

private:
  Weapon(const BoardData& board, int unit, const HitDistances& hits, bool isIndirect)
      : ground_(*board.ground), hits_(hits), size_(board.army.traits(unit).size()), isIndirect_(isIndirect) {}

  const Ground& ground_;
  const HitDistances& hits_;
  int size_;
  bool isIndirect_;
};

} // namespace tilereach
