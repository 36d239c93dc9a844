// Reads a board.
#include "board/checks.hpp"
#include "rules/movement.hpp"
#include "rules/traits.hpp"

namespace tilereach {

double Board::timeLimit() const { return data_->timeLimit; }
const Grid& Board::grid() const { return data_->ground->grid; }
const Rules& Board::rules() const { return data_->ground->rules; }
std::span<const Unit> Board::units() const { return data_->army.units(); }
int Board::unitCount() const { return data_->army.size(); }
std::optional<int> Board::unitWithId(std::string_view id) const { return data_->army.findId(id); }

std::optional<Unit> Board::ownFields(int unit) const {
  if (!data_->army.has(unit)) return {};
  return data_->army.ownFields(unit);
}

std::optional<Unit> Board::unit(int unit) const {
  if (!data_->army.has(unit)) return {};
  return withClassTraits(*data_->ground, data_->army.ownFields(unit));
}

std::vector<int> Board::unitsOf(int team) const {
  std::vector<int> found;
  for (int unit = 0; unit < unitCount(); ++unit) {
    if (data_->army.traits(unit).team == team && data_->army.has(unit)) found.push_back(unit);
  }
  return found;
}

std::optional<Tile> Board::placeOf(int unit) const {
  if (!data_->army.has(unit)) return {};
  return data_->army.placeOf(unit);
}

std::optional<int> Board::unitAt(Tile tile) const {
  if (!grid().contains(tile)) return {};
  return data_->army.findOverlap(grid(), {tile}, -1);
}

bool Board::canStand(int unit, Tile tile) const {
  return data_->army.has(unit) && grid().contains(tile) &&
         Movement(*data_, unit).obstacleToStanding(tile) == Obstacle::none;
}

Result<Cost> Board::cost(Tile tile, std::optional<std::string_view> className) const {
  const Ground& ground = *data_->ground;
  const ClassEntry* unitClass = ground.legend->findClass(className);
  if (!unitClass) return unknownClass("className", className.value_or(""));
  if (!ground.grid.contains(tile)) return Cost{};
  const Points cost = unitClass->costs.byTerrain[ground.terrainIds[ground.layout.cellOf(tile)]];
  return cost == CostTable::impassable ? Cost{} : Cost{cost};
}

} // namespace tilereach
