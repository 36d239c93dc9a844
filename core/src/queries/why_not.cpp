// Finds why a tile is out of reach, by asking again with one rule after another set aside.
#include "scene/messages.hpp"
#include "search/scratch.hpp"

namespace tilereach {
namespace {

class ReasonFinder {
public:
  ReasonFinder(const Range& range, Tile target, Deadline& deadline)
      : movement_(range), start_(range.start()), target_(target), mp_(range.mp()),
        isAlone_(range.board().data().army.size() == 1), deadline_(deadline) {}

  Reason run() {
    const Movement movement = isAlone_ ? movement_.without(unitRules) : movement_;
    const std::optional<Points> needed = leastMp(movement, limits::mp);
    if (const auto blame = firstToBlame(movement, mp_)) return {*blame, needed};
    if (needed) return {Obstacle::shortOfMp, needed};
    // With the cheapest steps, "no way" differs from "a way that costs more than any unit may have".
    const Movement cheap = movement.with({Rule::leastStepCost});
    const Movement loosest = cheap.without(cheap.ruleSet() - rulesBlamedFor(Obstacle::none));
    if (!leastMp(loosest, limits::mp)) return {Obstacle::cutOff};
    if (leastMp(cheap, limits::mp)) return {Obstacle::shortOfMp};
    return {firstToBlame(cheap, limits::mp).value_or(Obstacle::cutOff)};
  }

private:
  std::optional<Obstacle> firstToBlame(Movement eased, Points mp) {
    for (const RuleRow& row : ruleTable) {
      if (row.blame == Obstacle::none || !eased.uses(row.rule)) continue;
      eased = eased.without(rulesBlamedFor(row.blame));
      if (leastMp(eased, mp)) return row.blame;
    }
    return {};
  }

  /// The least MP, up to `most`, with which the unit can enter the target.
  std::optional<Points> leastMp(const Movement& movement, Points most) {
    const int reach = movement.reach(most);
    if (!around(start_, reach).contains(target_)) return {};
    std::vector<Points> levels(movement.stateCount());
    Scratch& scratch = scratchFor(movement.layout());
    Search<Points> search(movement, start_, reach, levels.data(), scratch.queue, scratch.influence, deadline_);
    search.addSource(movement.startOn(start_), most);
    std::optional<Points> least;
    while (const auto reached = search.next()) {
      const Points spent = most - reached->mp;
      if (least && spent >= *least) break;
      const std::optional<Step> step = movement.stepBetween(reached->state, target_);
      if (!step) continue;
      // The target's own value may be cut to 0, so the answer comes from the last step's price.
      const StepCost cost = movement.costOf(*step);
      if (movement.leftAfter(cost, reached->mp) < 0) continue;
      least = std::min(least.value_or(most), spent + static_cast<Points>(movement.leastMpFor(cost)));
    }
    return least;
  }

  Movement movement_;
  Tile start_;
  Tile target_;
  Points mp_;
  bool isAlone_;
  Deadline& deadline_;
};

Reason reasonWithin(Deadline& deadline, const Range& range, Tile tile) {
  if (range.canStop(tile)) return {};
  if (range.count() == 0 || !range.board().grid().contains(tile)) return {Obstacle::offMap};
  const Obstacle ofTile = Movement(range).obstacleToStanding(tile);
  return ofTile == Obstacle::none ? ReasonFinder(range, tile, deadline).run() : Reason{ofTile};
}

} // namespace

Result<Reason> findReason(const Range& range, Tile tile) {
  if (range.count() == 0) return whyNot(range, tile);
  Deadline deadline(range.board().timeLimit());
  const Reason reason = reasonWithin(deadline, range, tile);
  if (deadline.isOver()) return errorOf(deadline);
  return reason;
}

Reason whyNot(const Range& range, Tile tile) {
  Deadline deadline(std::numeric_limits<double>::infinity());
  return reasonWithin(deadline, range, tile);
}

} // namespace tilereach
