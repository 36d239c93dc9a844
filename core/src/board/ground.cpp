// Turns a scene's map and costs into the forms that the solvers read.
#include "board/ground.hpp"

#include <map>
#include <numeric>

namespace tilereach {
namespace {

EdgePrice priceOf(const EdgeEffect& effect) {
  return {effect.cost.value_or(Cost{}).value_or(0), effect.extra, effect.stops, effect.cost && !*effect.cost};
}

/// By `EdgeSlot`. With no edges the kinds are left out, so that they do not lower the cheapest step.
std::vector<EdgePrice> edgePricesOf(const Scene& scene, std::span<const EdgeKind> own) {
  std::vector<EdgePrice> prices(1);
  if (scene.edges.empty()) return prices;
  for (const EdgeKind& kind : scene.edgeKinds) {
    const auto found = std::find_if(own.begin(), own.end(), [&](const EdgeKind& one) { return one.name == kind.name; });
    prices.push_back(priceOf(found == own.end() ? kind.effect : found->effect));
  }
  return prices;
}

} // namespace

void ByteCosts::assign(const std::vector<Points>& costs, Points newScale) {
  scale = newScale;
  bySlot.assign((costs.size() + 15) / 16 * 16, tooDear);
  for (std::size_t slot = 0; slot < costs.size(); ++slot) {
    if (costs[slot] == CostTable::impassable) continue;
    bySlot[slot] = static_cast<std::uint8_t>(std::min<Points>(costs[slot] / scale, tooDear));
  }
}

CostTable::CostTable(std::vector<Points> costs, std::vector<EdgePrice> edgePrices)
    : bySlot(std::move(costs)), byEdge(std::move(edgePrices)) {
  Points divisor = 0;
  for (const Points cost : bySlot) {
    passable.push_back(cost == impassable ? 0 : 255);
    if (cost == impassable) continue;
    divisor = std::gcd(divisor, cost);
    cheapest = std::min(cheapest, cost);
    dearest = std::max(dearest, cost);
  }
  bytes.assign(bySlot, divisor == 0 ? cheapest : divisor);
  passable.resize(bytes.bySlot.size());
}

Prices::Prices(const Scene& scene) : flags(1) {
  std::vector<Points> base{CostTable::impassable};
  std::map<std::string_view, int> slots;
  for (const Terrain& terrain : scene.terrain) {
    slots.emplace(terrain.key, static_cast<int>(base.size()));
    base.push_back(terrain.cost.value_or(CostTable::impassable));
    flags.push_back({terrain.stops, terrain.passOnly, terrain.opaque});
    anyFlags = {anyFlags.stops || terrain.stops, anyFlags.passOnly || terrain.passOnly,
                anyFlags.opaque || terrain.opaque};
  }
  tables.emplace_back(base, edgePricesOf(scene, {}));
  for (const UnitClass& unitClass : scene.classes) {
    std::vector<Points> costs = base;
    for (const Terrain& own : unitClass.costs) {
      const auto slot = slots.find(own.key);
      if (slot != slots.end()) costs[slot->second] = own.cost.value_or(CostTable::impassable);
    }
    classNames.push_back(unitClass.name);
    tables.emplace_back(std::move(costs), edgePricesOf(scene, unitClass.edges));
  }
}

const CostTable* Prices::find(std::optional<std::string_view> className) const {
  if (!className) return tables.data();
  const auto found = std::find(classNames.begin(), classNames.end(), *className);
  return found == classNames.end() ? nullptr : &tables[1 + (found - classNames.begin())];
}

Ground::Ground(const Scene& scene)
    : grid(scene.grid), rules(scene.rules), layout(grid), slots(layout.size()),
      prices(std::make_shared<const Prices>(scene)) {
  const std::uint16_t* terrain = scene.tiles.data();
  for (int y = 0; y < grid.height; ++y) {
    Slot* row = &slots[layout.cellOf({0, y})];
    for (int x = 0; x < grid.width; ++x) row[x] = static_cast<Slot>(*terrain++ + 1);
  }
  if (!scene.edges.empty()) edges = std::make_shared<const Edges>(scene, layout);
  if (scene.heights.empty()) return;
  std::vector<Points> byCell(layout.size());
  for (int y = 0; y < grid.height; ++y) {
    std::copy_n(&scene.heights[y * grid.width], grid.width, &byCell[layout.cellOf({0, y})]);
  }
  heights = std::make_shared<const std::vector<Points>>(std::move(byCell));
}

} // namespace tilereach
