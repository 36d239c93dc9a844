#include "movement.hpp"

namespace tilereach {

Profile profileOf(const Ground& ground, const Unit& unit) {
  const Rules& rules = ground.rules;
  const bool hasDiagonals = ground.grid.kind == GridKind::square8;
  const ZocRule zoc = unit.skirmisher ? ZocRule::none : rules.zoc;
  Features features{Feature::blockers};
  features.add(Feature::passCost, rules.passCost > 0);
  features.add(Feature::zonesStop, zoc == ZocRule::stop);
  features.add(Feature::zonesForbid, zoc == ZocRule::forbid);
  features.add(Feature::anyLeft, rules.lastStep == LastStep::anyLeft);
  features.add(Feature::dearDiagonals, hasDiagonals && rules.diagonalCost != 100);
  features.add(Feature::guardedCorners, hasDiagonals && !rules.cutCorners);
  features.add(Feature::zonesSlide, zoc == ZocRule::slide);
  features.add(Feature::secondDiagonal, hasDiagonals && rules.secondDiagonal > 0);
  features.add(Feature::terrainStops, ground.prices->anyNature.stops);
  features.add(Feature::heightLimits, ground.heights && (unit.climb || unit.drop));
  features.add(Feature::climbCost, ground.heights && unit.climbCost > 0);
  features.add(Feature::largeBody, unit.size > 1);
  features.add(Feature::edges, ground.edges != nullptr);
  features.add(Feature::passages, ground.edges && ground.edges->hasPassages() && unit.size == 1);
  const CostTable* const costs = ground.prices->find(unit.className);
  for (const EdgePrice edge : costs->byEdge) {
    features.add(Feature::walls, edge.bars);
    features.add(Feature::edgesStop, edge.stops);
  }
  return {costs, features};
}

std::optional<Step> Movement::stepBetween(const State& from, Tile to) const {
  if (const std::optional<int> direction = directionBetween(grid(), from.tile, to)) {
    return Step{from, across(from, {to.x - from.tile.x, to.y - from.tile.y}, *direction), *direction};
  }
  if (!uses(Feature::passages) || ground_->edges->passageBetween(from.cell, layout().cellOf(to)) == 0) return {};
  return Step{from, stateOn(to, from.phase), Step::leap};
}

bool Movement::coversPassOnly(Tile place) const {
  bool covers = false;
  bodyAt(place).forTiles(grid(), [&](Tile tile) { covers = covers || natureOf(layout().cellOf(tile)).passOnly; });
  return covers;
}

Obstacle Movement::obstacleToStanding(Tile tile) const {
  if (!isPassable(layout().cellOf(tile))) return Obstacle::impassable;
  if (uses(Feature::largeBody) && !hasRoomOn(tile)) return Obstacle::noRoom;
  if (army_->findOverlap(grid(), bodyAt(tile), unit_)) return Obstacle::occupied;
  return ground_->prices->anyNature.passOnly && coversPassOnly(tile) ? Obstacle::passOnly : Obstacle::none;
}

Influence Movement::influenceOf(const Standing& other, Tile tile) const {
  const int distance = bodyAt(tile).distanceTo(grid(), other.body());
  const bool isInZone = distance <= 1 && features_.hasAnyOf(zoneRules) && hasZoneAgainstMover(other);
  const bool isHeld = uses(Feature::passCost) && other.body().covers(grid(), tile);
  return (distance == 0 && isBlockedBy(other) ? blockedByUnit : 0) | (isInZone ? inZone : 0) |
         (isHeld ? holdsUnit : 0) | (distance == 0 && uses(Feature::passCost) ? repriced : 0);
}

Influence Movement::lookUpInfluence(Tile tile) const {
  Influence found = 0;
  army_->forUnitsIn(around(tile, bodyAt(tile).size), [&](const Standing& other) {
    if (other.unit != unit_) found |= influenceOf(other, tile);
  });
  return found;
}

} // namespace tilereach
