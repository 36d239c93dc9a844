// The rules of a step. The common ones are inline because a search spends its time here, and terms.cpp has the rest.
#pragma once

#include "movement.hpp"

namespace tilereach {

/// What one covered tile's step asks, but for the rules that see the unit as a whole.
[[gnu::always_inline]] inline Terms Movement::termsOfTile(const Step& step, Features on) const {
  const Cell from = step.from.cell;
  const Cell to = step.to.cell;
  Points cost = costOf(to);
  if (cost == CostTable::impassable) return {Obstacle::impassable};
  if (on.has(Feature::tollOnTileLeft) && isPassable(from)) cost = costOf(from);
  const bool diagonal = isDiagonal(step.direction);
  if (diagonal && on.has(Feature::guardedCorners)) {
    const int across = step.to.tile.x - step.from.tile.x;
    if (!isPassable(from + across) || !isPassable(to - across)) return {Obstacle::corner};
  }
  Terms terms;
  bool heedsHeight = step.direction != Step::leap;
  if (on.has(Feature::edges)) {
    const EdgePrice edge = edgeOn(step);
    if (edge.bars) return {Obstacle::wall};
    if (edge.cost != 0) cost = edge.cost;
    heedsHeight = heedsHeight && edge.cost == 0;
    terms.price = edge.extra;
    if (edge.stops && on.has(Feature::edgesStop)) terms.halt = Obstacle::stopped;
  }
  terms.price += diagonal && on.has(Feature::dearDiagonals) ? (cost * ground_->rules.diagonalCost + 50) / 100 : cost;
  if (!on.hasAnyOf({Feature::heightLimits, Feature::climbCost, Feature::terrainStops, Feature::passCost})) {
    return terms;
  }
  if (heedsHeight && on.hasAnyOf({Feature::heightLimits, Feature::climbCost})) {
    const std::int64_t rise = (*ground_->heights)[to] - (*ground_->heights)[from];
    const std::optional<Points>& most = rise > 0 ? traits_->climb : traits_->drop;
    if (on.has(Feature::heightLimits) && most && std::abs(rise) > *most) return {Obstacle::tooHigh};
    if (on.has(Feature::climbCost) && rise > 0) terms.price += (rise * traits_->climbCost + 50) / 100;
  }
  if (on.has(Feature::terrainStops) && natureOf(to).stops) terms.halt = Obstacle::stopped;
  if (on.has(Feature::passCost) && (influenceOn(step.to) & holdsUnit) != 0) terms.price += ground_->rules.passCost;
  return terms;
}

[[gnu::always_inline]] inline Terms Movement::termsOfEntering(Terms terms, const State& to, Features on) const {
  const Influence influence = influenceOn(to);
  if ((influence & blockedByUnit) != 0) return {Obstacle::blocked};
  if ((influence & inZone) != 0 && on.has(Feature::zonesStop)) terms.halt = Obstacle::zone;
  return terms;
}

[[gnu::always_inline]] inline Terms Movement::amongUnits(Terms terms, const Step& step, Features on) const {
  terms = termsOfEntering(terms, step.to, on);
  if (!terms.isLegal() || !on.hasAnyOf({Feature::zonesForbid, Feature::zonesSlide})) return terms;
  if ((influenceOn(step.to) & inZone) == 0 || (influenceOn(step.from) & inZone) == 0) return terms;
  if (on.has(Feature::zonesForbid)) return {Obstacle::zone};
  if (staysInOneZone(step)) terms.halt = Obstacle::zone;
  return terms;
}

[[gnu::always_inline]] inline Terms Movement::termsOf(const Step& step, Features on) const {
  Terms terms = on.has(Feature::largeBody) ? termsOfBody(step) : termsOfTile(step, on);
  if (!terms.isLegal()) return terms;
  if (on.has(Feature::secondDiagonal) && step.from.phase > step.to.phase) terms.price += ground_->rules.secondDiagonal;
  if (on.has(Feature::tokenToll)) terms.price = 1;
  return on.hasAnyOf(crowdRules) ? amongUnits(terms, step, on) : terms;
}

} // namespace tilereach
