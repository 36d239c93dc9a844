// The safest way to a tile may pass others with less MP than the table has, so the search keeps several ways for a
// state: each has more harm than the one before, and needs fewer MP. It runs back from the target, where the table
// rules out at once every way that the unit could not pay for.
#include "queries/least_harm.hpp"

#include "support/sorting.hpp"

namespace tilereach {

std::int64_t LeastHarm::harmOf(const Path& path) const {
  std::int64_t harm = 0;
  for (std::size_t step = 1; step < path.size(); ++step) harm += movement_.harmOn(path[step]);
  return harm;
}

bool LeastHarm::isWorse(int one, int other) const {
  const auto rankOf = [this](int index) {
    const Label& label = labels_[index];
    return std::array<std::int64_t, 6>{label.harm, int{label.losesMp}, label.cost, label.lastStep, label.bends, index};
  };
  return std::ranges::lexicographical_compare(rankOf(other), rankOf(one));
}

void LeastHarm::push(const Label& label) {
  waiting_.push_back(static_cast<int>(labels_.size()));
  labels_.push_back(label);
  std::ranges::push_heap(waiting_, Worse{this});
}

void LeastHarm::extend(int index, bool canLoseMp, std::int64_t tooMuch, bool heedsMp) {
  const Label rest = labels_[index];
  const std::int64_t harm = rest.harm + movement_.harmOn(rest.state.tile);
  if (harm >= tooMuch) return;
  movement_.forStepsInto(rest.state, [&](const Step& step) {
    const Points mp = table_(step.from);
    if (mp <= 0) return;
    const StepCost cost = movement_.costOf(step);
    const bool halts = cost.halt != Obstacle::none;
    if (!cost.isLegal() || (halts && rest.need > 0)) return;
    const std::int64_t need = rest.need > 0 ? (heedsMp ? rest.need + cost.price : 1) : movement_.leastMpFor(cost);
    if (need > mp) return;
    const bool isLast = rest.rest < 0;
    push({harm, rest.losesMp || (halts && canLoseMp), rest.cost + cost.price, isLast ? lastSteps_++ : rest.lastStep,
          rest.bends + int{!isLast && step.direction != rest.direction}, heedsMp ? need : 1, step.from, step.direction,
          index});
  });
}

Path LeastHarm::search(Tile target, Points leastLeft, std::int64_t tooMuch, bool heedsMp) {
  taken_.resize(table_.size());
  lastSteps_ = 0;
  for (int phase = 0; phase < movement_.phases(); ++phase) {
    const State end = movement_.stateOn(target, phase);
    if (table_(end) < leastLeft) continue;
    labels_.push_back({.need = leastLeft, .state = end});
    extend(static_cast<int>(labels_.size()) - 1, table_.levels().leftOn(target) > 0, tooMuch, heedsMp);
  }
  Path path;
  while (path.empty() && !waiting_.empty() && deadline_.spend(4 * std::int64_t{movement_.workPerState()})) {
    std::ranges::pop_heap(waiting_, Worse{this});
    const int index = waiting_.back();
    waiting_.pop_back();
    const Label& label = labels_[index];
    Points& taken = taken_[table_.indexOf(label.state)];
    if (taken != 0 && taken <= label.need) continue;
    taken = static_cast<Points>(label.need);
    if (label.state.tile == start_.tile && label.state.phase == start_.phase) {
      for (int at = index; at >= 0; at = labels_[at].rest) path.push_back(labels_[at].state.tile);
    } else {
      extend(index, false, tooMuch, heedsMp);
    }
  }
  for (const Label& label : labels_) taken_[table_.indexOf(label.state)] = 0;
  labels_.clear();
  waiting_.clear();
  return path;
}

Path LeastHarm::pathTo(Tile target, PathChoice choice) {
  Path cheapest = pathIn(table_, movement_, start_.tile, target);
  const std::int64_t harm = harmOf(cheapest);
  if (cheapest.size() <= 1 || harm == movement_.harmOn(target)) return cheapest;
  const Points leastLeft = choice == PathChoice::safest ? 0 : table_.levels().leftOn(target);
  // With MP to spare there are many ways to keep for each state, but then the safest of all can mostly be paid for.
  Path safer = search(target, leastLeft, harm, leastLeft > 0);
  if (!safer.empty() && follow(movement_, safer, table_(start_)).obstacle != Obstacle::none)
    safer = search(target, leastLeft, harm, true);
  return safer.empty() ? cheapest : safer;
}

void LeastHarm::stepBack(std::span<Tile> tiles) {
  // A way that leaves MP has the table's MP in every state on it. So each state's least harm follows from those with
  // more.
  std::vector<std::int64_t> order;
  for (int index = 0; const Tile tile : tiles) {
    for (int phase = 0; phase < movement_.phases(); ++phase)
      order.push_back(-(std::int64_t{table_(movement_.stateOn(tile, phase))} << 32) + (2 * index + phase));
    ++index;
  }
  sortAll(order);
  std::vector<std::int64_t> harms(table_.size());
  std::vector<std::int64_t> harmOfTile(tiles.size(), INT64_MAX);
  const Path places(tiles.begin(), tiles.end());
  for (const std::int64_t key : order) {
    const auto index = static_cast<std::size_t>(key & INT32_MAX) / 2;
    const State state = movement_.stateOn(places[index], static_cast<int>(key & 1));
    const Points left = table_(state);
    if (!deadline_.spend(movement_.workPerState())) return;
    if (left < 0 || (state.tile == start_.tile && state.phase == start_.phase)) continue;
    const bool isBestState = state.tile != start_.tile && left == table_.levels().leftOn(state.tile);
    if (left == 0) {
      if (isBestState && tiles[index] == state.tile)
        tiles[index] = pathTo(state.tile, PathChoice::cheapest).rbegin()[1];
      continue;
    }
    std::int64_t least = INT64_MAX;
    movement_.forStepsInto(state, [&](const Step& step) {
      const Points mp = table_(step.from);
      if (mp <= left || movement_.leftAfter(movement_.costOf(step), mp) != left) return;
      const std::int64_t harm = harms[table_.indexOf(step.from)];
      least = std::min(least, harm);
      if (!isBestState || harm >= harmOfTile[index]) return;
      harmOfTile[index] = harm;
      tiles[index] = step.from.tile;
    });
    harms[table_.indexOf(state)] = least + movement_.harmOn(state.tile);
  }
}

} // namespace tilereach
