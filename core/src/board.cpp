#include "board_data.hpp"
#include "messages.hpp"
#include "validate.hpp"

#include <bit>
#include <map>
#include <numeric>

namespace tilereach {
namespace {

bool standsBefore(const Standing& unit, Tile tile) {
  return unit.at.y != tile.y ? unit.at.y < tile.y : unit.at.x < tile.x;
}

Prices pricesOf(const Scene& scene) {
  std::vector<Points> base{CostTable::impassable};
  std::map<std::string_view, int> slots;
  for (const Terrain& terrain : scene.terrain) {
    slots.emplace(terrain.key, static_cast<int>(base.size()));
    base.push_back(terrain.cost.value_or(CostTable::impassable));
  }
  Prices prices;
  prices.tables.emplace_back(base);
  for (const UnitClass& unitClass : scene.classes) {
    std::vector<Points> costs = base;
    for (const Terrain& own : unitClass.costs) {
      const auto slot = slots.find(own.key);
      if (slot != slots.end()) costs[slot->second] = own.cost.value_or(CostTable::impassable);
    }
    prices.classNames.push_back(unitClass.name);
    prices.tables.emplace_back(std::move(costs));
  }
  return prices;
}

std::vector<Slot> slotsOf(const Scene& scene, const Layout& layout) {
  std::vector<Slot> slots(layout.size());
  const std::uint16_t* terrain = scene.tiles.data();
  for (int y = 0; y < scene.grid.height; ++y) {
    Slot* row = &slots[layout.cellOf({0, y})];
    for (int x = 0; x < scene.grid.width; ++x) row[x] = static_cast<Slot>(*terrain++ + 1);
  }
  return slots;
}

} // namespace

Board::Board(BoardData data) : data_(std::make_shared<const BoardData>(std::move(data))) {}

Result<Board> Board::create(const Scene& scene) {
  if (auto error = validateMap(scene)) return *error;
  const Layout layout(scene.grid);
  const Board empty({scene.grid, scene.rules, layout, std::make_shared<const std::vector<Slot>>(slotsOf(scene, layout)),
                     std::make_shared<const Prices>(pricesOf(scene))});
  return empty.withUnits(scene.units);
}

Result<Board> Board::withUnits(std::vector<Unit> units) const {
  if (units.size() > limits::units) return tooManyUnits();
  BoardData next{data_->grid, data_->rules, data_->layout, data_->slots, data_->prices, std::move(units)};
  for (int index = 0; index < static_cast<int>(next.units.size()); ++index) {
    const Unit& unit = next.units[index];
    if (auto error = validateUnit(next, unit, index)) return *error;
    next.unitCosts.push_back(next.prices->find(unit.className));
    const auto place = std::lower_bound(next.standing.begin(), next.standing.end(), unit.at, standsBefore);
    if (place != next.standing.end() && place->at == unit.at) {
      return sharedTile(fieldOf("units", index), place->unit, unit.at);
    }
    next.standing.insert(place, {unit.at, index, unit.team, unit.zoc});
  }
  next.bandShift = std::bit_width(static_cast<unsigned>(next.grid.height - 1) / BoardData::bands);
  for (const Standing& unit : next.standing) ++next.bandStarts[(unit.at.y >> next.bandShift) + 1];
  std::partial_sum(next.bandStarts.begin(), next.bandStarts.end(), next.bandStarts.begin());
  return Board(std::move(next));
}

Result<Board> Board::withTiles(std::span<const TileChange> changes) const {
  std::vector<Slot> slots = *data_->slots;
  for (int index = 0; const TileChange& change : changes) {
    if (auto error = validateChange(*data_, change, index++)) return *error;
    slots[data_->layout.cellOf(change.at)] = static_cast<Slot>(change.terrain + 1);
  }
  BoardData next = *data_;
  next.slots = std::make_shared<const std::vector<Slot>>(std::move(slots));
  return Board(std::move(next));
}

const Grid& Board::grid() const { return data_->grid; }
const Rules& Board::rules() const { return data_->rules; }
std::span<const Unit> Board::units() const { return data_->units; }

std::optional<int> Board::unitAt(Tile tile) const {
  const std::span<const Standing> near = data_->standingAround(tile.y, tile.y);
  const auto found = std::lower_bound(near.begin(), near.end(), tile, standsBefore);
  if (found == near.end() || found->at != tile) return {};
  return found->unit;
}

Result<Cost> Board::cost(Tile tile, std::optional<std::string_view> className) const {
  const CostTable* costs = data_->prices->find(className);
  if (!costs) return unknownClass("className", className.value_or(""));
  if (!grid().contains(tile)) return Cost{};
  const Points cost = costs->bySlot[(*data_->slots)[data_->layout.cellOf(tile)]];
  return cost == CostTable::impassable ? Cost{} : Cost{cost};
}

} // namespace tilereach
