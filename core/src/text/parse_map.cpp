// Runs the steps of reading a map, and builds the scene.
#include "text/parse_map.hpp"

#include "scene/messages.hpp"
#include "text/meaning/meaning.hpp"

#include <algorithm>

namespace tilereach {
namespace text {
namespace {

constexpr Points markerMp = points(9);

void priceMovingAi(SymbolMap& map, Scene& scene) {
  map.grid.kind = GridKind::square8;
  scene.rules.diagonalCost = 141;
  for (Symbol& symbol : map.symbols) {
    if (!isListed(symbol.key, ". G S")) symbol.cost = {};
  }
}

/// The terrain of cost 1 under the markers. It is added if the map has none.
std::uint16_t groundTerrain(ParsedMap& parsed) {
  std::vector<Terrain>& terrain = parsed.scene.terrain;
  const auto find = [&](std::string_view key) {
    return std::find_if(terrain.begin(), terrain.end(), [=](const Terrain& one) { return one.key == key; });
  };
  const auto isTaken = [&](std::string_view key) { return find(key) != terrain.end(); };
  for (const std::string_view key : {"1", ".", "0", " "}) {
    const auto found = find(key);
    if (found != terrain.end() && found->cost == points(1)) return static_cast<std::uint16_t>(found - terrain.begin());
  }
  std::string key = (parsed.reading.numbers == Numbers::costs || terrain.empty()) && !isTaken("1") ? "1" : ".";
  while (isTaken(key)) key += '.';
  terrain.push_back({key, points(1)});
  parsed.names.emplace_back();
  return static_cast<std::uint16_t>(terrain.size() - 1);
}

/// Makes terrains of the symbols, and units of the markers.
void fillScene(SymbolMap map, ParsedMap& parsed, CellRows& rows) {
  Scene& scene = parsed.scene;
  std::vector<std::uint16_t> terrainOf;
  for (const Symbol& symbol : map.symbols) {
    terrainOf.push_back(static_cast<std::uint16_t>(scene.terrain.size()));
    parsed.marked = parsed.marked || symbol.isMarker;
    if (symbol.isMarker) continue;
    scene.terrain.push_back({symbol.key, symbol.cost});
    parsed.names.push_back(symbol.name);
  }
  const std::uint16_t ground = parsed.marked ? groundTerrain(parsed) : 0;
  if (scene.terrain.size() > limits::terrains) return rows.fail(map.symbols.back().firstSeen, tooManyTerrains());
  const std::optional<Tile> start = parsed.marked ? std::nullopt : startTile(map, markerMp, parsed.reading.markers);
  scene.grid = map.grid;
  scene.tiles = std::move(map.tiles);
  for (int index = 0; std::uint16_t& tile : scene.tiles) {
    const Symbol& symbol = map.symbols[tile];
    if (symbol.isMarker) scene.units.push_back({{index % scene.grid.width, index / scene.grid.width}, markerMp});
    if (scene.units.size() > limits::units) return rows.fail(symbol.firstSeen, tooManyUnits());
    tile = symbol.isMarker ? ground : terrainOf[tile];
    ++index;
  }
  if (!parsed.marked) scene.units.push_back({start ? *start : centralTile(scene), markerMp});
}

} // namespace

Result<ParsedMap> parse(FoundMaps& found) {
  if (auto error = found.find()) return *error;
  CellRows& rows = found.chosen().rows;
  ParsedMap parsed;
  parsed.reading = *rows.options;
  parsed.reading.zero = {};
  parsed.reading.numbers = {};
  parsed.reading.map = found.chosenIndex;
  SymbolMap map = symbolsOf(rows);
  if (!rows.fault && rows.isMovingAi) priceMovingAi(map, parsed.scene);
  if (!rows.fault && !rows.isMovingAi) interpretSymbols(found, map, parsed.reading);
  if (!rows.fault) fillScene(std::move(map), parsed, rows);
  if (rows.fault) return found.source.locate(rows.fault->where, rows.fault->error);
  parsed.notices = rows.notices;
  parsed.maps = found.listed();
  return parsed;
}

bool hasSameKeys(const Scene& read, const Scene& scene) {
  if (read.grid.width != scene.grid.width || read.tiles.size() != scene.tiles.size()) return false;
  std::vector<int> matches(read.terrain.size(), -1);
  for (std::size_t index = 0; index < scene.tiles.size(); ++index) {
    const std::uint16_t terrain = read.tiles[index];
    if (matches[terrain] == scene.tiles[index]) continue;
    if (read.terrain[terrain].key != scene.terrain[scene.tiles[index]].key) return false;
    matches[terrain] = scene.tiles[index];
  }
  return true;
}

} // namespace text

Result<ParsedMap> parseMap(std::string_view text, const Reading& reading) {
  text::FoundMaps found(text, reading);
  return text::parse(found);
}

} // namespace tilereach
