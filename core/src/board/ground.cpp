// Turns a scene's map and costs into the forms that the solvers read.
#include "board/ground.hpp"

#include <map>
#include <numeric>

namespace tilereach {
namespace {

EdgePrice priceOf(const EdgeEffect& effect) {
  return {effect.cost.value_or(Cost{}).value_or(0), effect.extra, effect.stops, effect.cost && !*effect.cost};
}

/// By `EdgeKindId`. With no edges the kinds are left out, so that they do not lower the cheapest step.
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
  byTerrain.assign((costs.size() + 15) / 16 * 16, tooDear);
  for (std::size_t terrainId = 0; terrainId < costs.size(); ++terrainId) {
    if (costs[terrainId] == CostTable::impassable) continue;
    byTerrain[terrainId] = static_cast<std::uint8_t>(std::min<Points>(costs[terrainId] / scale, tooDear));
  }
}

CostTable::CostTable(std::vector<Points> costs, std::vector<EdgePrice> edgePrices)
    : byTerrain(std::move(costs)), byEdge(std::move(edgePrices)) {
  Points divisor = 0;
  for (const Points cost : byTerrain) {
    passable.push_back(cost == impassable ? 0 : 255);
    if (cost == impassable) continue;
    divisor = std::gcd(divisor, cost);
    cheapest = std::min(cheapest, cost);
    dearest = std::max(dearest, cost);
  }
  bytes.assign(byTerrain, divisor == 0 ? cheapest : divisor);
  passable.resize(bytes.byTerrain.size());
}

Prices::Prices(const Scene& scene) : flags(1) {
  std::vector<Points> base{CostTable::impassable};
  std::map<std::string_view, int> terrainIds;
  for (const Terrain& terrain : scene.terrain) {
    terrainIds.emplace(terrain.key, static_cast<int>(base.size()));
    base.push_back(terrain.cost.value_or(CostTable::impassable));
    flags.push_back({terrain.stops, terrain.passOnly, terrain.opaque});
    anyFlags = {anyFlags.stops || terrain.stops, anyFlags.passOnly || terrain.passOnly,
                anyFlags.opaque || terrain.opaque};
  }
  tables.emplace_back(base, edgePricesOf(scene, {}));
  for (const UnitClass& unitClass : scene.classes) {
    std::vector<Points> costs = base;
    for (const Terrain& own : unitClass.costs) {
      const auto terrainId = terrainIds.find(own.key);
      if (terrainId != terrainIds.end()) costs[terrainId->second] = own.cost.value_or(CostTable::impassable);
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
    : grid(scene.grid), rules(scene.rules), layout(grid), terrainIds(layout.size()),
      prices(std::make_shared<const Prices>(scene)) {
  const std::uint16_t* terrain = scene.tiles.data();
  for (int y = 0; y < grid.height; ++y) {
    TerrainId* row = &terrainIds[layout.cellOf({0, y})];
    for (int x = 0; x < grid.width; ++x) row[x] = static_cast<TerrainId>(*terrain++ + 1);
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
