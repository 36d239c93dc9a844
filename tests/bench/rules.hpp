// The rule sets of rules.js, natively: each is a scene and a heap that has every step's price worked out beforehand.
#pragma once

#include "maps.hpp"
#include "peers.hpp"

#include <functional>
#include <set>

namespace bench {

/// Counts in half MP. With 5-10-5, a state is a cell and whether the next diagonal is dear.
class PricedHeap : public Field {
public:
  using Field::costs;
  using Field::stops;
  using Field::stride;
  using PriceOf = std::function<int(const PricedHeap& field, int from, int to, int way)>;

  PricedHeap(const Scene& scene, const PriceOf& priceOf)
      : Field(scene), sides_(static_cast<int>(grid.directions({}).size())), second_(scene.rules.secondDiagonal / 50),
        buysAnyStep_(scene.rules.lastStep == LastStep::anyLeft), prices_(costs.size() * sides_, impassable),
        levels_(2 * costs.size(), -1) {
    for (int way = 0; const Tile offset : grid.directions({})) ways_[way++] = offset.y * stride + offset.x;
    for (int from = cellOf({0, 0}); from <= cellOf({grid.width - 1, grid.height - 1}); ++from) {
      for (int way = 0; way < sides_; ++way) {
        const int to = from + ways_[way];
        if (costs[to] != impassable) prices_[from * sides_ + way] = priceOf(*this, from, to, way);
      }
    }
  }

  /// Solves, and returns a sum over the tiles in reach.
  [[gnu::flatten]] long solveAndVisit(Tile start, int mp) {
    if (second_ > 0)
      solveInTwoPhases(start, 2 * mp);
    else if (sides_ == 8)
      solve<8, false>(start, 2 * mp);
    else
      buysAnyStep_ ? solve<4, true>(start, 2 * mp) : solve<4, false>(start, 2 * mp);
    long sum = 0;
    for (const int cell : touched) sum += cell % stride - 1 + 3 * (cell / stride - 1) + 50 * best[cell];
    return sum;
  }

private:
  void push(int state, int left) {
    if (left > 0) queue_.push(std::int64_t{left} << 32 | state);
  }

  std::pair<int, int> pop() {
    const std::int64_t top = queue_.top();
    queue_.pop();
    return {static_cast<int>(top), static_cast<int>(top >> 32)};
  }

  template <int sides, bool buysAnyStep> void solve(Tile start, int mp) {
    push(begin(start, mp), mp);
    while (!queue_.empty()) {
      const auto [cell, left] = pop();
      if (left != best[cell]) continue;
      for (int way = 0; way < sides; ++way) {
        const int price = prices_[cell * sides + way];
        const int after = buysAnyStep && price != impassable ? std::max(left - price, 0) : left - price;
        if (record(cell + ways_[way], after)) push(cell + ways_[way], after);
      }
    }
  }

  void solveInTwoPhases(Tile start, int mp) {
    for (const std::size_t cell : touched) levels_[2 * cell] = levels_[2 * cell + 1] = -1;
    const int first = 2 * begin(start, mp);
    push(first, levels_[first] = mp);
    while (!queue_.empty()) {
      const auto [state, left] = pop();
      if (left != levels_[state]) continue;
      for (int way = 0; way < 8; ++way) {
        const int to = state / 2 + ways_[way];
        const int next = 2 * to + ((state & 1) ^ (way / 4));
        const int after = left - prices_[state / 2 * 8 + way] - (state & (way / 4)) * second_;
        if (after <= levels_[next]) continue;
        record(to, after);
        push(next, levels_[next] = after);
      }
    }
  }

  int sides_;
  int second_;
  bool buysAnyStep_;
  std::array<int, 8> ways_{};
  std::vector<int> prices_;
  std::vector<int> levels_;
  std::priority_queue<std::int64_t> queue_;
};

struct RuleSet {
  const char* name;
  Scene scene;
  PricedHeap::PriceOf priceOf;
};

inline std::vector<RuleSet> ruleSets() {
  constexpr int side = 256;
  constexpr int shut = Field::impassable;
  const Scene mix = randomMix(side);
  const auto changed = [&](auto change) {
    Scene scene = mix;
    change(scene);
    return scene;
  };
  const auto eightWays = [&](Rules rules) {
    return changed([&](Scene& scene) {
      scene.grid.kind = GridKind::square8;
      scene.rules = rules;
    });
  };
  const auto entered = [](const PricedHeap& field, int, int to, int) { return 2 * field.costs[to]; };

  const Scene crowded = changed([](Scene& scene) {
    scene.rules.zoc = ZocRule::forbid;
    while (scene.units.size() <= 200) scene.units.push_back({.at = freeTiles(scene, 1)[0], .team = 1});
  });
  std::set<int> walls;
  const Scene walled = changed([&](Scene& scene) {
    scene.edgeKinds = {{"wall", barred}};
    for (const Tile from : freeTiles(mix, 6000)) {
      if (from.x < side - 1 && walls.insert((from.y + 1) * (side + 2) + from.x + 1).second)
        scene.edges.push_back({"wall", from, from + Tile{1, 0}});
    }
  });
  const Scene hilly = changed([](Scene& scene) {
    scene.units[0].climb = scene.units[0].climbCost = points(1);
    for (Random random; scene.heights.size() < scene.tiles.size();)
      scene.heights.push_back(points(std::max(random.below(8) - 5, 0)));
  });
  const auto heightOf = [heights = hilly.heights](int cell) {
    return heights[(cell / (side + 2) - 1) * side + std::clamp(cell % (side + 2) - 1, 0, side - 1)] / 100;
  };

  return {{"Diagonals of 1.5", eightWays({.diagonalCost = 150, .cutCorners = true}),
           [](const PricedHeap& field, int, int to, int way) { return field.costs[to] * (way < 4 ? 2 : 3); }},
          {"`anyLeft`", changed([](Scene& scene) { scene.rules.lastStep = LastStep::anyLeft; }), entered},
          {"`forbid`, 200 enemies", crowded,
           [](const PricedHeap& field, int from, int to, int) {
             return field.stops[from] != 0 && field.stops[to] != 0 ? shut : 2 * field.costs[to];
           }},
          {"Edges", walled,
           [walls](const PricedHeap& field, int from, int to, int way) {
             return way >= 2 && walls.contains(std::min(from, to)) ? shut : 2 * field.costs[to];
           }},
          {"Heights", hilly,
           [heightOf](const PricedHeap& field, int from, int to, int) {
             const int rise = std::max(heightOf(to) - heightOf(from), 0);
             return rise <= 1 ? 2 * (field.costs[to] + rise) : shut;
           }},
          {"5-10-5", eightWays({.cutCorners = true, .secondDiagonal = points(1)}), entered},
          {"A unit of size 2", changed([](Scene& scene) { scene.units[0].size = 2; }),
           [](const PricedHeap& field, int, int to, int) {
             const auto& costs = field.costs;
             const int dearest =
                 std::max({costs[to], costs[to + 1], costs[to + field.stride], costs[to + field.stride + 1]});
             return dearest == shut ? shut : 2 * dearest;
           }}};
}

} // namespace bench
