#include "board/checks.hpp"
#include "rules/movement.hpp"

namespace tilereach {

namespace {

std::shared_ptr<const BoardData> shared(BoardData data) { return std::make_shared<const BoardData>(std::move(data)); }

} // namespace

Result<Board> Board::create(const Scene& scene) {
  if (auto error = validateMap(scene)) return *error;
  const auto ground = std::make_shared<Ground>(scene);
  return Board(shared({ground, Army(scene.grid, {}, {})})).withUnits(scene.units);
}

Result<Board> Board::withUnits(std::vector<Unit> units) const {
  const Ground& ground = *data_->ground;
  if (auto error = validateUnits(ground, units)) return *error;
  std::vector<Profile> profiles(units.size());
  std::ranges::transform(units, profiles.begin(), [&](const Unit& unit) { return profileOf(ground, unit); });
  Army army(ground.grid, std::move(units), std::move(profiles));
  if (auto error = validatePlaces(ground.grid, army)) return *error;
  return Board(shared({data_->ground, std::move(army), data_->timeLimit}));
}

Result<Board> Board::withTiles(std::span<const TileChange> changes) const {
  const auto ground = std::make_shared<Ground>(*data_->ground);
  ground->isEdited = true;
  for (int index = 0; const TileChange& change : changes) {
    if (auto error = validateChange(*ground, change, index++)) return *error;
    ground->terrainIds[ground->layout.cellOf(change.at)] = static_cast<TerrainId>(change.terrain + 1);
  }
  return Board(shared({ground, data_->army, data_->timeLimit}));
}

Board Board::withTimeLimit(double seconds) const { return Board(shared({data_->ground, data_->army, seconds})); }

Board withPlaces(const Board& board, std::span<const Tile> places) {
  const BoardData& data = board.data();
  return Board(shared({data.ground, Army(board.grid(), data.army, places), data.timeLimit}));
}

Board Board::withUnitOn(int unit, Tile tile) const {
  auto next = std::make_shared<BoardData>(*data_);
  next->army.put(data_->army, unit, tile);
  return Board(std::move(next));
}

Result<Board> Board::move(int unit, Tile tile) const {
  if (!data_->army.has(unit)) return queryError(*this, unit, {});
  if (!isValidPlace(*data_, unit, tile)) return placeError(*data_, unit, tile, fieldOf("units", unit));
  return withUnitOn(unit, tile);
}

Result<Board> Board::remove(int unit) const {
  if (!data_->army.has(unit)) return queryError(*this, unit, {});
  return withUnitOn(unit, Army::gone);
}

double Board::timeLimit() const { return data_->timeLimit; }
const Grid& Board::grid() const { return data_->ground->grid; }
const Rules& Board::rules() const { return data_->ground->rules; }
std::span<const Unit> Board::units() const { return data_->army.units(); }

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
  const CostTable* costs = ground.prices->find(className);
  if (!costs) return unknownClass("className", className.value_or(""));
  if (!ground.grid.contains(tile)) return Cost{};
  const Points cost = costs->byTerrain[ground.terrainIds[ground.layout.cellOf(tile)]];
  return cost == CostTable::impassable ? Cost{} : Cost{cost};
}

} // namespace tilereach
