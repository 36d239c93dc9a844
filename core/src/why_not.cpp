// Finds why a tile is out of reach, by asking again with one rule after another set aside.
#include "solvers/search.hpp"

namespace tilereach {
namespace {

/// The least MP, up to `most`, with which the unit can enter `target`.
std::optional<Points> leastMp(const StepRule& rule, Tile start, Tile target, Points most) {
  if (rule.grid().distance(start, target) > rule.reach(most) && rule.reach(most) < limits::side) return {};
  std::vector<std::int32_t> levels(rule.layout().size());
  Search::Scratch scratch;
  Search search(rule, start, rule.reach(most), levels.data(), scratch);
  search.setOut(rule.layout().cellOf(start), most);
  std::optional<Points> least;
  while (const auto reached = search.next()) {
    const Points spent = most - reached->mp;
    if (least && spent >= *least) break;
    const Tile from = reached->tile;
    if (rule.grid().distance(from, target) != 1) continue;
    // The target's own value may be cut to 0, so the answer comes from the last step's price.
    const Step step = rule.take(reached->mp, from, {target.x - from.x, target.y - from.y});
    if (step.isLegal()) least = std::min(least.value_or(most), spent + rule.priceOf(step.cost));
  }
  return least;
}

} // namespace

Reason whyNot(const Range& range, Tile tile) {
  if (range.canStop(tile)) return {};
  if (range.count() == 0 || !range.board().grid().contains(tile)) return {Obstacle::offMap};
  const StepRule rule(range);
  if (!rule.isPassable(rule.layout().cellOf(tile))) return {Obstacle::impassable};
  if (!range.board().isFreeFor(range.unit(), tile)) return {Obstacle::occupied};

  const std::optional<Points> needed = leastMp(rule, range.start(), tile, limits::mp);
  const auto isInReach = [&](const StepRule& eased) { return leastMp(eased, range.start(), tile, range.mp()); };
  if (range.board().units().size() > 1) {
    if (isInReach(rule.withoutZones())) return {Obstacle::zone, needed};
    if (isInReach(rule.withoutUnits())) return {Obstacle::blocked, needed};
  }
  if (needed) return {Obstacle::shortOfMp, needed};
  // A token toll tells "no way" from "a way that costs more than any unit may have".
  const auto hasWay = [&](const StepRule& eased) {
    return leastMp(eased.withToll(Toll::token), range.start(), tile, limits::mp);
  };
  if (!hasWay(rule.withoutUnits())) return {Obstacle::cutOff};
  if (hasWay(rule)) return {Obstacle::shortOfMp};
  return {hasWay(rule.withoutZones()) ? Obstacle::zone : Obstacle::blocked};
}

} // namespace tilereach
