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

std::optional<Error> validateUnits(const Ground& ground, std::span<const Unit> units) {
  if (units.size() > limits::units) return tooManyUnits();
  for (int index = 0; const Unit& unit : units) {
    if (!unit.removed && !ground.grid.contains(unit.at)) return offMap(fieldOf("units", index), unit.at, ground.grid);
    if (const BoundsCheck check(unit); check.fails()) return check.error(fieldOf("units", index));
    const Body body{unit.at, unit.size};
    if (!unit.removed && !body.liesOn(ground.grid)) return bodyOffMap(fieldOf("units", index), body, ground.grid);
    if (unit.className && !ground.prices->find(unit.className)) {
      return unknownClass(fieldOf("units", index, ".class"), *unit.className);
    }
    ++index;
  }
  return {};
}

std::optional<Error> validatePlaces(const Grid& grid, const Army& army) {
  for (int unit = 0; unit < army.size(); ++unit) {
    if (!army.has(unit)) continue;
    const int other = army.findOverlap(grid, army.bodyOf(unit), unit).value_or(unit);
    if (other < unit) return sharedTile(fieldOf("units", unit), other, army.placeOf(unit));
  }
  return {};
}

std::optional<Error> validateChange(const Ground& ground, const TileChange& change, int index) {
  if (!ground.grid.contains(change.at)) return offMap(fieldOf("tiles", index), change.at, ground.grid);
  const int terrains = static_cast<int>(ground.prices->tables[0].byTerrain.size()) - 1;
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
  const Body body{tile, board.army.traits(unit).size};
  if (!grid.contains(tile) || !body.liesOn(grid)) return bodyOffMap(field, body, grid);
  return sharedTile(field, *board.army.findOverlap(grid, body, unit), tile);
}

Error queryError(const Board& board, int unit, const WhatIf& whatIf) {
  if (!board.data().army.has(unit)) return failure("scene.unknownUnit", "There is no unit {unit}.", {{"unit", unit}});
  if (!isValidMp(whatIf.mp.value_or(0))) return outOfRange("whatIf.mp", 0, limits::mp);
  return placeError(board.data(), unit, *whatIf.at, "whatIf");
}

} // namespace tilereach
