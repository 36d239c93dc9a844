#include "board/checks.hpp"

#include "scene/bounds_check.hpp"

namespace tilereach {
namespace {

Error sharedTile(std::string_view field, int other, Tile tile) {
  return failure("scene.sharedTile", "{field} is at ({x}, {y}), where {other} stands.",
                 {{"field", field}, {"other", fieldOf("units", other)}, {"x", tile.x}, {"y", tile.y}});
}

/// Names a tile of the body that is off the map.
Error bodyOffMap(std::string_view field, Body body, const Grid& grid) {
  if (!grid.contains(body.at)) return offMap(field, body.at, grid);
  Tile outside;
  body.forTiles(grid, [&](Tile tile) {
    if (!grid.contains(tile)) outside = tile;
  });
  Error error = offMap(field, outside, grid);
  error.message = "A part of " + error.message;
  return error;
}

} // namespace

std::string UnitName::text(std::string_view member) const {
  return field.empty() ? fieldOf("units", index, member) : std::string(field).append(member);
}

std::optional<Error> validateFields(const Ground& ground, const Unit& unit, UnitName name) {
  if (!unit.removed && !ground.grid.contains(unit.at)) return offMap(name.text(), unit.at, ground.grid);
  if (const BoundsCheck check(unit); check.fails()) return check.error(name.text());
  const ClassEntry* const unitClass = ground.legend->findClass(unit.className);
  if (unitClass == nullptr) return unknownClass(name.text(".class"), unit.className.value_or(""));
  if (unit.removed) return {};
  if (!unit.mp && !unitClass->traits.mp)
    return failure("scene.missingField", "{field} is missing.", {{"field", name.text(".mp")}});
  const Body body{unit.at, unit.size.value_or(unitClass->traits.size.value_or(1))};
  if (!body.liesOn(ground.grid)) return bodyOffMap(name.text(), body, ground.grid);
  return {};
}

std::optional<Error> validatePlace(const Grid& grid, const Army& army, UnitName name, int others) {
  const int unit = name.index;
  if (!army.has(unit)) return {};
  if (const int other = army.findOverlap(grid, army.bodyOf(unit), unit).value_or(others); other < others)
    return sharedTile(name.text(), other, army.placeOf(unit));
  return {};
}

std::optional<Error> validateId(const Army& army, const Unit& unit, UnitName name) {
  if (!unit.id || unit.removed) return {};
  const int other = army.findId(*unit.id).value_or(name.index);
  if (other == name.index) return {};
  return failure("scene.sharedId", "{field} is \"{id}\", which {other} has too.",
                 {{"field", name.text(".id")}, {"other", fieldOf("units", other)}, {"id", excerpt(*unit.id)}});
}

std::optional<Error> validateChange(const Ground& ground, const TileChange& change, int index) {
  if (!ground.grid.contains(change.at)) return offMap(fieldOf("tiles", index), change.at, ground.grid);
  const int terrains = static_cast<int>(ground.legend->flags.size()) - 1;
  if (change.terrain < 0 || change.terrain >= terrains) {
    return outOfRange(fieldOf("tiles", index, ".terrain"), 0, points(terrains - 1));
  }
  return {};
}

std::optional<Error> validateGoals(const Grid& grid, std::span<const Tile> goals) {
  for (int index = 0; const Tile goal : goals) {
    if (!grid.contains(goal)) return offMap(fieldOf("goals", index), goal, grid);
    ++index;
  }
  return {};
}

Error placeError(const BoardData& board, int unit, Tile tile, std::string_view field) {
  const Grid& grid = board.ground->grid;
  const Body body{tile, board.army.traits(unit).size()};
  if (!grid.contains(tile) || !body.liesOn(grid)) return bodyOffMap(field, body, grid);
  return sharedTile(field, *board.army.findOverlap(grid, body, unit), tile);
}

Error queryError(const Board& board, int unit, const Start& start) {
  if (!board.data().army.has(unit)) return failure("scene.unknownUnit", "There is no unit {unit}.", {{"unit", unit}});
  if (!isValidMp(start.mp.value_or(0))) return outOfRange("whatIf.mp", 0, limits::mp);
  return placeError(board.data(), unit, *start.at, "whatIf");
}

} // namespace tilereach
