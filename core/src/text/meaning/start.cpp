// Chooses the unit's tile on a map that has no marker.
#include "text/meaning/meaning.hpp"

#include "support/boxes.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

/// The index of the area to start in, or -1 if there is none.
int bestArea(const SymbolMap& map, const Areas& areas) {
  // The margin round a building is a poor start. It is made of blanks, or of a symbol that is found nowhere inside.
  const int corner = map.symbols[map.tiles.front()].cost ? map.tiles.front() : map.tiles.back();
  std::vector<std::uint8_t> isMargin;
  isMargin.reserve(areas.list.size());
  for (const Area area : areas.list) isMargin.push_back(area.touchesBorder ? 1 : 0);
  bool isAlsoInside = false;
  for (std::size_t tile = 0; tile < map.tiles.size(); ++tile) {
    if (areas.of[tile] < 0) continue;
    const bool isBlank = map.symbols[map.tiles[tile]].key == " ";
    if (map.tiles[tile] != corner && !isBlank) isMargin[areas.of[tile]] = 0;
    isAlsoInside = isAlsoInside || (map.tiles[tile] == corner && !isBlank && !areas.list[areas.of[tile]].touchesBorder);
  }
  const auto worth = [&](int area) { return areas.list[area].size * (isMargin[area] != 0 && !isAlsoInside ? 1 : 6); };
  int best = -1;
  for (int area = 0; area < std::ssize(areas.list); ++area) {
    if (best < 0 || worth(area) > worth(best)) best = area;
  }
  return best;
}

} // namespace

std::optional<Tile> startTile(const SymbolMap& map, Points mp, bool mayUseNames) {
  const int width = map.grid.width;
  std::vector<std::uint8_t> isOpen;
  int named = -1;
  for (const Symbol& symbol : map.symbols) {
    const bool isStart =
        symbol.category == Category::start || (symbol.key == "P" && symbol.category == Category::unknown);
    if (mayUseNames && isStart && symbol.count == 1 && symbol.cost) named = static_cast<int>(isOpen.size());
    isOpen.push_back(symbol.cost && *symbol.cost <= mp ? 1 : 0);
  }
  if (named >= 0) {
    const auto tile = static_cast<int>(std::find(map.tiles.begin(), map.tiles.end(), named) - map.tiles.begin());
    return Tile{tile % width, tile / width};
  }
  const Areas areas = areasOf(map, isOpen);
  const int best = bestArea(map, areas);
  if (best < 0) return {};
  // Among equally good areas, take the tile nearest the centre.
  return nearestToCentre(map.grid, [&](int tile) {
    const int area = areas.of[tile];
    return area >= 0 && areas.list[area].size == areas.list[best].size &&
           areas.list[area].touchesBorder == areas.list[best].touchesBorder;
  });
}

} // namespace tilereach::text
