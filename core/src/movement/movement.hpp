// How one unit moves on one board: the steps out of a state and into it, their terms, and how far a budget
// reaches. Every search, path, walk, reason and lesson asks here, and knows no rule itself.
#pragma once

#include "../board_data.hpp"

#include <tilereach/explain.hpp>

namespace tilereach {

/// Where a search can be: on a tile, with what the rules remember of the way there.
struct State {
  Tile tile;
  Cell cell = 0;
  /// From 0, in which every move begins, to `Movement::phases` - 1.
  int phase = 0;
};

struct Step {
  /// The direction of a step that does not lead to a neighbour.
  static constexpr int leap = 8;

  State from;
  State to;
  /// An index into `Grid::directions`, or `leap`.
  int direction = 0;
};

/// What a step asks of the unit, whatever MP it has.
struct Terms {
  /// What forbids the step, if anything.
  Obstacle obstacle = Obstacle::none;
  /// What leaves 0 MP once it is paid, if anything.
  Obstacle halt = Obstacle::none;
  std::int64_t price = 0;

  bool isLegal() const { return obstacle == Obstacle::none; }
};

/// What other units do to a mover whose place is a tile, as flags. `holdsUnit` is of the tile itself.
using Influence = std::uint8_t;
inline constexpr Influence blockedByUnit = 1;
inline constexpr Influence inZone = 2;
inline constexpr Influence holdsUnit = 4;
/// The steps to this place may have another price.
inline constexpr Influence repriced = 8;

/// All that a step's terms depend on, other units apart.
struct Gait {
  const CostTable* costs = nullptr;
  std::uint64_t ground = 0;
  Features features;
  int size = 1;
  std::optional<Points> climb;
  std::optional<Points> drop;
  Points climbCost = 0;

  bool operator==(const Gait&) const = default;
};

/// Says which features a valid unit has on this ground.
Profile profileOf(const Ground& ground, const Unit& unit);

class Movement {
public:
  Movement(const BoardData& board, int unit)
      : ground_(board.ground.get()), army_(&board.army), traits_(&army_->traits(unit)),
        costs_(army_->profile(unit).costs), features_(army_->profile(unit).features), unit_(unit) {}

  explicit Movement(const Range& range) : Movement(range.board().data(), range.unit()) {}

  Movement with(Features more) const { return having(features_ + more); }
  Movement without(Features less) const { return having(features_ - less); }

  /// For the summed price of a way of many turns.
  Movement summingPrices() const { return without(turnRules); }

  /// For steps onto tiles that a search has reached, and that therefore no unit shuts.
  Movement overReachedTiles() const { return without({Feature::blockers}); }

  /// Reads other units' influence from a plane laid out like the board, in place of looking them up at each step.
  void readInfluenceFrom(const Influence* plane) { influence_ = plane; }

  Features features() const { return features_; }
  bool uses(Feature feature) const { return features_.has(feature); }
  const Grid& grid() const { return ground_->grid; }
  const Layout& layout() const { return ground_->layout; }
  const CostTable& costs() const { return *costs_; }
  bool isOnEditedGround() const { return ground_->isEdited; }
  const Slot* slots() const { return ground_->slots.data(); }

  Gait gait() const {
    return {costs_,         ground_->serial.number, features_,         traits_->size,
            traits_->climb, traits_->drop,          traits_->climbCost};
  }

  /// How many states a tile has. In phase 1 the next diagonal is a second one.
  int phases() const { return uses(Feature::secondDiagonal) ? 2 : 1; }
  State stateOn(Tile tile, int phase = 0) const { return {tile, layout().cellOf(tile), phase}; }

  /// An array by state is one plane laid out like the board for each phase.
  std::size_t stateCount() const { return layout().size() * phases(); }
  int indexOf(const State& state) const { return state.cell + state.phase * static_cast<int>(layout().size()); }
  State stateAt(int index) const {
    const auto plane = static_cast<int>(layout().size());
    const int phase = int{index >= plane};
    const Cell cell = index - phase * plane;
    return {layout().tileOf(cell), cell, phase};
  }

  /// Calls `visit` for each step out of a state, legal or not. Some lead just off the map.
  template <class Visit> void forStepsOut(const State& from, Visit visit) const { forStepsOut(from, visit, features_); }

  /// The same, with `on` as for `termsOf`.
  template <class Visit> [[gnu::always_inline]] void forStepsOut(const State& from, Visit visit, Features on) const {
    for (int direction = 0; const Tile offset : grid().directions(from.tile)) {
      visit(Step{from, on.has(Feature::secondDiagonal) ? across(from, offset, direction) : beside(from, offset),
                 direction});
      ++direction;
    }
    if (!on.has(Feature::passages)) return;
    for (const Passage passage : ground_->edges->passagesOut(from.cell))
      visit(Step{from, farEnd(passage, from), Step::leap});
  }

  /// Calls `visit` for each step into a state from the map, legal or not.
  template <class Visit> void forStepsInto(const State& to, Visit visit) const {
    for (int direction = 0; const Tile offset : grid().directions(to.tile)) {
      if (fitsOnMap(to.tile + offset)) visit(Step{across(to, offset, direction), to, direction ^ 1});
      ++direction;
    }
    if (!uses(Feature::passages)) return;
    for (const Passage passage : ground_->edges->passagesInto(to.cell))
      visit(Step{farEnd(passage, to), to, Step::leap});
  }

  /// Calls `visit(tile)` for the tiles in the rows of `box` where a step to no neighbour begins.
  template <class Visit> void forLeapsFrom(Box box, Visit visit) const {
    if (!uses(Feature::passages)) return;
    const Cell first = layout().cellOf({box.x, box.y});
    for (const Passage passage : ground_->edges->passagesOut(first, first + box.height * layout().stride()))
      visit(layout().tileOf(passage.near));
  }

  /// The step into a state from its neighbour in the opposite direction, which may be just off the map.
  Step stepInto(const State& to, int direction) const {
    return {across(to, grid().directions(to.tile)[direction ^ 1], direction), to, direction};
  }

  /// The step from a state to a tile of the map, legal or not, if there is one.
  std::optional<Step> stepBetween(const State& from, Tile to) const;

  Terms termsOf(const Step& step) const;

  /// The same, where `on` is `features()`. Given as a value of which some bits are known, the compiler drops the
  /// code of the rules that are off. Defined in terms.hpp.
  Terms termsOf(const Step& step, Features on) const;

  /// What other units do to every step into a state.
  Terms termsOfEntering(Terms terms, const State& to, Features on) const;

  /// The last part of `termsOf`: whether other units forbid a step, or end the move with it.
  Terms amongUnits(Terms terms, const Step& step, Features on) const;

  /// The least MP that buys a legal step.
  std::int64_t leastMpFor(const Terms& terms) const { return uses(Feature::anyLeft) ? 1 : terms.price; }

  /// The MP left after a step, or -1 if the unit cannot take it.
  std::int64_t leftAfter(const Terms& terms, std::int64_t mp) const {
    if (!terms.isLegal() || mp < leastMpFor(terms)) return -1;
    return terms.halt == Obstacle::none ? std::max<std::int64_t>(mp - terms.price, 0) : 0;
  }

  /// No move for `mp` ends more rows or columns away. Below `limits::side`, none has more steps either.
  int reach(Points mp) const {
    if (uses(Feature::passages)) return limits::side;
    const int steps = uses(Feature::tokenToll) ? mp : mp / costs_->cheapest;
    return std::min(steps + int{uses(Feature::anyLeft)}, limits::side);
  }

  /// Roughly what the steps out of a state take, as `Effort` counts it.
  int workPerState() const { return 8 * traits_->size * traits_->size; }

  Body bodyAt(Tile tile) const { return {tile, uses(Feature::largeBody) ? traits_->size : 1}; }

  /// Whether neither the ground nor another unit shuts a state's tile.
  bool canBeIn(const State& state) const {
    return isPassable(state.cell) && (!uses(Feature::largeBody) || hasRoomOn(state.tile)) &&
           (influenceOn(state) & blockedByUnit) == 0;
  }

  /// What keeps the unit from ending a move on a tile of the map, however it came there.
  Obstacle obstacleToStanding(Tile tile) const;

  /// Calls `mark(tile)` for the tiles of `box` that the unit may pass and not stop on, and some that it cannot enter.
  template <class Mark> void forTilesToPassIn(Box box, Mark mark) const {
    const int overhang = bodyAt({}).size - 1;
    army_->forUnitsIn(widened(box, overhang), [&](const Standing& other) {
      if (other.unit == unit_) return;
      forTilesIn(widened(other.body().box(grid()), overhang), [&](Tile tile) {
        if (box.contains(tile) && bodyAt(tile).distanceTo(grid(), other.body()) == 0) mark(tile);
      });
    });
    if (!ground_->prices->anyNature.passOnly) return;
    forTilesIn(box, [&](Tile tile) {
      if (fitsOnMap(tile) && coversPassOnly(tile)) mark(tile);
    });
  }

  bool hasCrowd() const { return features_.hasAnyOf(crowdRules) && army_->size() > 1; }

  /// Calls `mark(tile, influence)` for what other units do to the mover up to `radius` rows and columns from
  /// `centre`. It may repeat a tile, and name some that are farther out or just off the map.
  template <class Mark> void forInfluenceNear(Tile centre, int radius, Mark mark) const {
    if (!hasCrowd()) return;
    const bool heedsZones = features_.hasAnyOf(zoneRules);
    const int size = bodyAt({}).size;
    const bool heedsAllies = !ground_->rules.passAllies || uses(Feature::passCost);
    const Box box = around(centre, radius + size - int{!heedsZones});
    army_->forUnitsIn(box, heedsAllies ? Army::noTeam : traits_->team, [&](const Standing& other) {
      if (other.unit == unit_) return;
      const bool isBlocked = isBlockedBy(other);
      const bool hasZone = heedsZones && hasZoneAgainstMover(other);
      if (size == 1 && other.size == 1 && !uses(Feature::passCost)) [[likely]] {
        if (isBlocked || hasZone) mark(other.at, isBlocked ? blockedByUnit : inZone);
        if (!hasZone) return;
        for (const Tile offset : grid().directions(other.at)) mark(other.at + offset, inZone);
        return;
      }
      forTilesIn(clipped(widened(other.body().box(grid()), size), grid()), [&](Tile tile) {
        // One flag at a time, the lowest first.
        for (int flags = influenceOf(other, tile); flags != 0; flags &= flags - 1)
          mark(tile, static_cast<Influence>(flags & -flags));
      });
    });
  }

private:
  Movement having(Features features) const {
    Movement changed = *this;
    changed.features_ = features;
    return changed;
  }

  State beside(const State& state, Tile offset) const {
    return {state.tile + offset, state.cell + layout().offsetOf(offset), state.phase};
  }

  /// The state at the other end of a step to or from a neighbour.
  State across(const State& state, Tile offset, int direction) const {
    State other = beside(state, offset);
    other.phase ^= int{uses(Feature::secondDiagonal) && direction >= 4};
    return other;
  }

  State farEnd(Passage passage, const State& near) const {
    return {layout().tileOf(passage.far), passage.far, near.phase};
  }

  bool fitsOnMap(Tile tile) const {
    return uses(Feature::largeBody) ? bodyAt(tile).liesOn(grid()) : grid().contains(tile);
  }
  Nature natureOf(Cell cell) const { return ground_->prices->natures[slots()[cell]]; }
  bool isDiagonal(int direction) const { return grid().kind == GridKind::square8 && direction / 4 == 1; }
  Points costOf(Cell cell) const { return costs_->bySlot[slots()[cell]]; }
  bool isPassable(Cell cell) const { return costOf(cell) != CostTable::impassable; }
  bool hasZoneAgainstMover(const Standing& other) const { return other.team != traits_->team && other.zoc; }
  bool isBlockedBy(const Standing& other) const {
    return uses(Feature::blockers) && !(other.team == traits_->team ? ground_->rules.passAllies : traits_->passEnemies);
  }

  Influence influenceOn(const State& state) const {
    return influence_ != nullptr ? influence_[state.cell] : lookUpInfluence(state.tile);
  }
  Influence lookUpInfluence(Tile tile) const;
  Influence influenceOf(const Standing& other, Tile tile) const;
  bool coversPassOnly(Tile place) const;

  Terms termsOfTile(const Step& step, Features on) const;
  Terms termsOfBody(const Step& step) const;
  EdgePrice edgeOn(const Step& step) const;
  /// Whether a large body lies on passable ground, and across no wall.
  bool hasRoomOn(Tile place) const;
  bool staysInOneZone(const Step& step) const;

  const Ground* ground_;
  const Army* army_;
  const Unit* traits_;
  const CostTable* costs_;
  const Influence* influence_ = nullptr;
  Features features_;
  int unit_;
};

} // namespace tilereach
