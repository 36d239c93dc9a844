#include <tilereach/scene.hpp>

#include "messages.hpp"
#include "text/number.hpp"

#include <limits>

namespace tilereach {

Result<Cost> impliedCost(std::string_view key, std::string_view field) {
  if (key == ".") return Cost{points(1)};
  if (key == "#") return Cost{};
  const auto number = text::readDecimal(key);
  if (!number || number->isNegative || number->isZero()) {
    return failure("scene.unknownTerrain", "{field} uses the key \"{key}\", which has no entry in terrain.",
                   {{"field", field}, {"key", excerpt(key)}});
  }
  return text::costOf(*number);
}

Tile centralTile(const Scene& scene) {
  // More than any squared distance, so that a passable tile always wins.
  constexpr int impassablePenalty = 4 * limits::side * limits::side;
  Tile best;
  int least = std::numeric_limits<int>::max();
  const std::uint16_t* terrain = scene.tiles.data();
  for (int y = 0; y < scene.grid.height; ++y) {
    for (int x = 0; x < scene.grid.width; ++x) {
      const int dx = 2 * x + 1 - scene.grid.width;
      const int dy = 2 * y + 1 - scene.grid.height;
      const int remoteness = dx * dx + dy * dy + (scene.terrain[*terrain++].cost ? 0 : impassablePenalty);
      if (remoteness >= least) continue;
      least = remoteness;
      best = {x, y};
    }
  }
  return best;
}

} // namespace tilereach
