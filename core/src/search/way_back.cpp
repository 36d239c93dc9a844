#include "search/way_back.hpp"

namespace tilereach {

WayBack::WayBack(const Movement& movement, const Levels& first, PricesFromStart prices, const TurnSearch* ahead,
                 Buffers& buffers, Deadline& deadline)
    : movement_(ahead != nullptr ? ahead->movement() : movement.overReachedTiles()), start_(movement.place()),
      first_(first), prices_(prices), ahead_(ahead), buffers_(buffers), deadline_(deadline), mp_(movement.traits().mp),
      mpInHand_(movement.traits().mpInHand()), pricePerTurn_(mp_), dearestFirst_(movement.traits().mpInHand()) {
  const Layout& layout = movement.layout();
  const Box box = ahead != nullptr ? ahead->box() : prices.levels.box;
  hashMask_ = std::bit_ceil(static_cast<unsigned>(areaOf(box))) - 1;
  if (buffers.lastLabels.size() <= hashMask_) buffers.lastLabels.resize(hashMask_ + 1);
  if (buffers.isHeld.size() < layout.size()) buffers.isHeld.resize(layout.size());
  movement.forPlacesOnOthersIn(box, [&](Tile tile) { buffers.held.push_back(layout.cellOf(tile)); });
  for (const Cell cell : buffers.held) buffers.isHeld[cell] = 1;
  if (!movement.uses(Rule::anyLeft)) return;
  // A turn's last step may then cost anything.
  pricePerTurn_ = INT32_MAX;
  forTilesIn(first.box, [&](Tile tile) {
    if (first.leftOn(tile) >= 0) dearestFirst_ = std::max(dearestFirst_, prices.to(tile));
  });
}

WayBack::~WayBack() {
  for (const Label& label : buffers_.labels) buffers_.lastLabels[label.state.cell & hashMask_] = 0;
  for (const Cell cell : buffers_.held) buffers_.isHeld[cell] = 0;
  buffers_.labels.clear();
  buffers_.held.clear();
  buffers_.queue.clear();
}

/// Of a state in which a turn could begin too. Where the unit cannot be at all, the answer does not matter.
bool WayBack::canStop(const State& state) const {
  return state.phase == 0 && buffers_.isHeld[state.cell] == 0 &&
         (!movement_.isPassOnly(state.tile) || state.tile == start_);
}

void WayBack::addGoal(Tile goal, int turns) {
  if (prices_.to(goal) > mostPriceBy(turns) || movement_.obstacleToStanding(goal) != Obstacle::none) return;
  for (int phase = 0; phase < movement_.phases(); ++phase)
    add(movement_.stateOn(goal, phase), prices_.to(goal), turns, 0, 0);
}

[[gnu::noinline]] void WayBack::add(const State& state, Points priceTo, int turn, std::int64_t need,
                                    std::int64_t price) {
  if (ahead_ != nullptr && !ahead_->mayPass(state.tile, turn)) return;
  std::vector<Label>& labels = buffers_.labels;
  int& last = buffers_.lastLabels[state.cell & hashMask_];
  for (int at = last; at != 0; at = labels[at - 1].sibling) {
    const Label& other = labels[at - 1];
    deadline_.spend(1);
    if (other.state.cell != state.cell || other.state.phase != state.phase || other.price > price) continue;
    // With a turn to spare, it could end that turn here and then need nothing.
    if (other.turn >= turn && (other.need <= need || (other.turn > turn && canStop(state)))) return;
  }
  buffers_.queue.push({endlessMp - price - priceTo, static_cast<int>(labels.size())});
  labels.push_back({price, state, turn, static_cast<Points>(need), last});
  last = static_cast<int>(labels.size());
}

/// A turn begins as early on the way as it can. So a step counts to the turn before only if it does not fit this one,
/// or if this one could not begin with it.
void WayBack::stepBack(const Label& label) {
  const bool hasPhases = movement_.phases() > 1;
  const bool mayBeginTurn = label.need > 0 && label.turn > 2 && canStop(label.state);
  const std::int64_t mostPrice = mostPriceBy(label.turn) - label.need;
  const auto addStep = [&](const Step& step, bool endsTurn) {
    const Points priceTo = prices_.to(step.from.tile);
    if (priceTo >= mostPrice) return;
    const StepCost cost = movement_.ruleSet() == RuleSet() ? movement_.costOf(step, {}) : movement_.costOf(step);
    const std::int64_t least = movement_.leastMpFor(cost);
    if (!cost.isLegal() || least > mp_) return;
    const std::int64_t need = label.need > 0 ? label.need + cost.price : least;
    const bool fits = !endsTurn && need <= mp_ && (label.need == 0 || cost.halt == Obstacle::none);
    if (fits && priceTo + cost.price <= mostPrice) add(step.from, priceTo, label.turn, need, label.price + cost.price);
    if (mayBeginTurn && (!fits || hasPhases || !canStop(step.from)) && priceTo + least <= mostPriceBy(label.turn - 1))
      add(step.from, priceTo, label.turn - 1, least, label.price + cost.price);
  };
  // The turn before may end in any phase.
  for (int phase = label.state.phase, last = hasPhases && mayBeginTurn ? 1 : phase; phase <= last; ++phase) {
    movement_.forStepsInto({label.state.tile, label.state.cell, phase},
                           [&](const Step& step) { addStep(step, phase != label.state.phase); });
  }
}

[[gnu::flatten]] std::optional<WayBack::Stop> WayBack::next(std::int64_t mostPrice) {
  while (!buffers_.queue.empty() && deadline_.spend(movement_.workPerState())) {
    const auto entry = buffers_.queue.pop();
    if (endlessMp - entry.level - dearestFirst_ > mostPrice) break;
    const Label label = buffers_.labels[entry.state];
    stepBack(label);
    if (label.turn == 2 && first_.leftOn(label.state.tile) >= 0 && canStop(label.state))
      return Stop{label.state.tile, label.price};
  }
  return {};
}

} // namespace tilereach
