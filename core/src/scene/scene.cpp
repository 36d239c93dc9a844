#include <tilereach/scene.hpp>

#include "scene/decimal.hpp"
#include "scene/messages.hpp"
#include "support/boxes.hpp"

namespace tilereach {

Result<Cost> impliedCost(std::string_view key, std::string_view field) {
  if (key == ".") return Cost{points(1)};
  if (key == "#") return Cost{};
  const auto number = readDecimal(key);
  if (!number || number->isNegative || number->isZero()) {
    return failure("scene.unknownTerrain", "{field} uses the key \"{key}\", which has no entry in terrain.",
                   {{"field", field}, {"key", excerpt(key)}});
  }
  return costOf(*number);
}

Tile centralTile(const Scene& scene) {
  const auto isPassable = [&](int tile) { return scene.terrain[scene.tiles[tile]].cost.has_value(); };
  return nearestToCentre(scene.grid, isPassable)
      .value_or(Tile{(scene.grid.width - 1) / 2, (scene.grid.height - 1) / 2});
}

} // namespace tilereach
