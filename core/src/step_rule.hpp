// The movement rules: what one step costs one unit, and what can forbid it.
#pragma once

#include "board_data.hpp"

#include <tilereach/explain.hpp>

namespace tilereach {

/// What other units do to a tile, as flags.
using Influence = std::uint8_t;
inline constexpr Influence blockedByUnit = 1;
inline constexpr Influence inZone = 2;

struct Step {
  Obstacle obstacle = Obstacle::none;
  Points cost = 0;
  Points left = 0;

  bool isLegal() const { return obstacle == Obstacle::none; }
};

/// What a step is charged. Only explanations and lessons ask for anything but the tile entered.
enum class Toll : std::uint8_t { tileEntered, tileLeft, token };

class StepRule {
public:
  StepRule(const BoardData& board, int unit)
      : board_(&board), costs_(board.unitCosts[unit]), slots_(board.slots->data()), unit_(unit),
        team_(board.units[unit].team), zoc_(board.units[unit].skirmisher ? ZocRule::none : board.rules.zoc) {}

  explicit StepRule(const Range& range) : StepRule(range.board().data(), range.unit()) {}

  StepRule withoutZones() const {
    StepRule eased = *this;
    eased.zoc_ = ZocRule::none;
    return eased;
  }

  StepRule withoutUnits() const {
    StepRule eased = withoutZones();
    eased.seesUnits_ = false;
    return eased;
  }

  StepRule withToll(Toll toll) const {
    StepRule changed = *this;
    changed.toll_ = toll;
    return changed;
  }

  const BoardData& board() const { return *board_; }
  const Grid& grid() const { return board_->grid; }
  const Layout& layout() const { return board_->layout; }
  const CostTable& costs() const { return *costs_; }
  const Slot* slots() const { return slots_; }
  ZocRule zoc() const { return zoc_; }
  bool isPassable(Cell cell) const { return costs_->bySlot[slots_[cell]] != CostTable::impassable; }
  bool guardsCorners() const { return grid().kind == GridKind::square8 && !board_->rules.cutCorners; }

  /// Whether every step costs just the tile entered, paid in full. The fast solvers need that.
  bool chargesTilesOnly() const {
    return toll_ == Toll::tileEntered && board_->rules.lastStep == LastStep::pay &&
           (grid().kind != GridKind::square8 || board_->rules.diagonalCost == 100);
  }

  /// No path for `mp` has more steps, or ends farther away.
  int reach(Points mp) const {
    const int steps = toll_ == Toll::token ? mp : mp / costs_->cheapest;
    return std::min(steps + int{board_->rules.lastStep == LastStep::anyLeft}, limits::side);
  }

  /// The least MP that buys a step of this cost.
  Points priceOf(Points cost) const { return board_->rules.lastStep == LastStep::anyLeft ? 1 : cost; }

  /// Calls `mark(tile, influence)` for what other units do to tiles up to `radius` rows and columns from
  /// `centre`. It may repeat a tile, and name some up to two farther out or just off the map.
  template <class Mark> void forInfluenceNear(Tile centre, int radius, Mark mark) const {
    if (!seesUnits_ || board_->standing.size() == 1) return;
    board_->forUnitsNear(centre, radius + int{zoc_ != ZocRule::none}, [&](const Standing& other) {
      if (other.unit == unit_) return;
      const bool isEnemy = other.team != team_;
      if (isEnemy || !board_->rules.passAllies) mark(other.at, blockedByUnit);
      if (!isEnemy || !other.zoc || zoc_ == ZocRule::none) return;
      for (const Tile offset : grid().directions(other.at)) mark(other.at + offset, inZone);
    });
  }

  Influence influenceAt(Tile tile) const {
    Influence found = 0;
    forInfluenceNear(tile, 0, [&](Tile marked, Influence influence) {
      if (marked == tile) found |= influence;
    });
    return found;
  }

  /// A step from a cell on the map by one of its grid's offsets, with `mp` in hand.
  Step take(Points mp, Cell from, Tile offset, Influence atFrom, Influence atTo) const {
    Points cost = costs_->bySlot[slots_[from + layout().offsetOf(offset)]];
    if (cost == CostTable::impassable) return {Obstacle::impassable};
    if (toll_ == Toll::tileLeft && isPassable(from)) cost = costs_->bySlot[slots_[from]];
    if (grid().kind == GridKind::square8 && offset.x != 0 && offset.y != 0) {
      if (guardsCorners() && !(isPassable(from + offset.x) && isPassable(from + offset.y * layout().stride()))) {
        return {Obstacle::corner};
      }
      cost = (cost * board_->rules.diagonalCost + 50) / 100;
    }
    if (toll_ == Toll::token) cost = 1;
    if ((atTo & blockedByUnit) != 0) return {Obstacle::blocked};
    if (zoc_ == ZocRule::forbid && (atFrom & atTo & inZone) != 0) return {Obstacle::zone};
    if (mp < priceOf(cost)) return {Obstacle::shortOfMp};
    return {Obstacle::none, cost, halts(atTo) ? 0 : std::max(mp - cost, 0)};
  }

  /// The same for callers that take few steps, and so have not marked out the other units.
  Step take(Points mp, Tile from, Tile offset) const;

  /// Whether entering a tile leaves 0 MP.
  bool halts(Influence influence) const { return zoc_ == ZocRule::stop && (influence & inZone) != 0; }

private:
  const BoardData* board_;
  const CostTable* costs_;
  const Slot* slots_;
  int unit_;
  int team_;
  ZocRule zoc_;
  Toll toll_ = Toll::tileEntered;
  bool seesUnits_ = true;
};

} // namespace tilereach
