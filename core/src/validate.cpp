#include "validate.hpp"

#include "messages.hpp"

namespace tilereach {
namespace {

bool isValidCost(Cost cost) { return !cost || (*cost >= 1 && *cost <= limits::cost); }

Error offMap(std::string_view field, Tile tile, const Grid& grid) {
  return failure("scene.offMap", "{field} is at ({x}, {y}), off the map of {width} by {height} tiles.",
                 {{"field", field}, {"x", tile.x}, {"y", tile.y}, {"width", grid.width}, {"height", grid.height}});
}

std::optional<Error> validateTiles(const Scene& scene) {
  const Grid& grid = scene.grid;
  if (grid.width > limits::side || grid.height > limits::side) return tooManyTiles();
  if (grid.width < 1 || grid.height < 1) return failure("scene.empty", "The map has no tiles.");
  if (scene.terrain.size() > limits::terrains) return tooManyTerrains();
  if (scene.tiles.size() != static_cast<std::size_t>(grid.width) * grid.height) {
    return failure("scene.type", "{field} must be {expected}.",
                   {{"field", "tiles"}, {"expected", "width * height long"}});
  }
  const int terrains = static_cast<int>(scene.terrain.size());
  if (*std::max_element(scene.tiles.begin(), scene.tiles.end()) >= terrains) {
    return outOfRange("tiles[]", 0, points(terrains - 1));
  }
  return {};
}

} // namespace

std::string fieldOf(std::string_view list, int index, std::string_view member) {
  return (std::string(list) + '[' + std::to_string(index) + ']').append(member);
}

Error unknownClass(std::string_view field, std::string_view name) {
  return failure("scene.unknownClass", "{field} is \"{name}\", but there is no such class.",
                 {{"field", field}, {"name", excerpt(name)}});
}

Error sharedTile(std::string_view field, int other, Tile tile) {
  return failure("scene.sharedTile", "{field} is at ({x}, {y}), where {other} stands.",
                 {{"field", field}, {"other", fieldOf("units", other)}, {"x", tile.x}, {"y", tile.y}});
}

std::optional<Error> validateMap(const Scene& scene) {
  if (auto error = validateTiles(scene)) return error;
  if (scene.classes.size() > limits::classes) {
    return failure("limit.classes", "A scene can have at most {most} classes.", {{"most", limits::classes}});
  }
  for (const Terrain& terrain : scene.terrain) {
    if (!isValidCost(terrain.cost)) return outOfRange("terrain." + excerpt(terrain.key) + ".cost", 1, limits::cost);
  }
  for (const UnitClass& unitClass : scene.classes) {
    for (const Terrain& own : unitClass.costs) {
      if (isValidCost(own.cost)) continue;
      return outOfRange("classes." + excerpt(unitClass.name) + ".costs." + excerpt(own.key), 1, limits::cost);
    }
  }
  if (scene.rules.diagonalCost < 100 || scene.rules.diagonalCost > 200) {
    return outOfRange("rules.diagonalCost", 100, 200);
  }
  return {};
}

std::optional<Error> validateUnit(const BoardData& board, const Unit& unit, int index) {
  const auto field = [index](std::string_view member) { return fieldOf("units", index, member); };
  if (!board.grid.contains(unit.at)) return offMap(field(""), unit.at, board.grid);
  if (!isValidMp(unit.mp)) return outOfRange(field(".mp"), 0, limits::mp);
  if (!isValidMp(unit.mpLeft.value_or(0))) return outOfRange(field(".mpLeft"), 0, limits::mp);
  if (unit.className && !board.prices->find(unit.className)) return unknownClass(field(".class"), *unit.className);
  const AttackReach reach = unit.attack.value_or(AttackReach{});
  constexpr int farthest = limits::attackDistance;
  if (reach.min < 0 || reach.min > farthest) return outOfRange(field(".attack[0]"), 0, points(farthest));
  if (reach.max < reach.min || reach.max > farthest) {
    return outOfRange(field(".attack[1]"), points(reach.min), points(farthest));
  }
  return {};
}

std::optional<Error> validateChange(const BoardData& board, const TileChange& change, int index) {
  if (!board.grid.contains(change.at)) return offMap(fieldOf("tiles", index), change.at, board.grid);
  const int terrains = static_cast<int>(board.prices->tables[0].bySlot.size()) - 1;
  if (change.terrain < 0 || change.terrain >= terrains) {
    return outOfRange(fieldOf("tiles", index, ".terrain"), 0, points(terrains - 1));
  }
  return {};
}

Error queryError(const Board& board, int unit, const WhatIf& whatIf) {
  if (unit < 0 || unit >= std::ssize(board.units())) {
    return failure("scene.unknownUnit", "There is no unit {unit}.", {{"unit", unit}});
  }
  if (!isValidMp(whatIf.mp.value_or(0))) return outOfRange("whatIf.mp", 0, limits::mp);
  const Tile tile = whatIf.at.value_or(Tile{});
  const std::optional<int> other = board.unitAt(tile);
  return other ? sharedTile("whatIf", *other, tile) : offMap("whatIf", tile, board.grid());
}

} // namespace tilereach
