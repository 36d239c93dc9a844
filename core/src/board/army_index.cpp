// Builds and mends an army's index of places, and lists its units.
#include "board/army.hpp"

#include "support/sorting.hpp"

#include <numeric>
#include <utility>

namespace tilereach {
namespace {

constexpr auto standsBefore = [](auto a, auto b) { return comesBefore(a.place(), b.place()); };

} // namespace

Army::Army(const Grid& grid, std::shared_ptr<const UnitTable> table, std::span<const Tile> places)
    : table_(std::move(table)), size_(static_cast<int>(places.size())) {
  setPlaces(grid, places);
}

void Army::setPlaces(const Grid& grid, std::span<const Tile> places) {
  recent_ = {};
  for (int unit = 0; unit < size_; ++unit) overhang_ = std::max(overhang_, traits(unit).size() - 1);
  if (isSmall()) {
    for (int unit = 0; unit < size_; ++unit) recent_.set(recent_.count++, {unit, places[unit]}, traits(unit).side());
    return;
  }
  const auto index = std::make_shared<SpatialIndex>();
  index->bandShift = std::bit_width(static_cast<unsigned>(grid.height - 1) / SpatialIndex::bands);
  index->byUnit.resize(size_);
  for (int unit = 0; unit < size_; ++unit) {
    index->byUnit[unit] = {unit, places[unit]};
    ++index->bandStarts[index->bandOf(places[unit].y) + 1];
  }
  std::partial_sum(index->bandStarts.begin(), index->bandStarts.end(), index->bandStarts.begin());
  index->byPlace = index->byUnit;
  sortAll(index->byPlace, standsBefore);
  index_ = index;
}

void Army::SpatialIndex::relocate(Entry unit) {
  if (unit.unit == std::ssize(byUnit)) {
    // A new unit comes in from where removed ones are, which is last in every order.
    byUnit.push_back({unit.unit, gone});
    byPlace.push_back(byUnit.back());
    ++bandStarts.back();
  }
  const Entry old = std::exchange(byUnit[unit.unit], unit);
  const auto first = std::lower_bound(byPlace.begin(), byPlace.end(), old, standsBefore);
  // While moves are applied one by one, two units may be on a tile.
  const auto from = std::find_if(first, byPlace.end(), [&](Entry other) { return other.unit == unit.unit; });
  const auto to = std::lower_bound(byPlace.begin(), byPlace.end(), unit, standsBefore);
  if (to > from) {
    *std::move(from + 1, to, from) = unit;
  } else {
    std::move_backward(to, from, from + 1);
    *to = unit;
  }
  for (int band = bandOf(old.y); band < bandOf(unit.y); ++band) --bandStarts[band + 1];
  for (int band = bandOf(unit.y); band < bandOf(old.y); ++band) ++bandStarts[band + 1];
}

void Army::settle(const Army& before) {
  index_ = before.settled_.get([this] {
    const auto settled = std::make_shared<SpatialIndex>(*index_);
    for (const Entry move : std::span(recent_.entries).first(recent_.count)) settled->relocate(move);
    return std::shared_ptr<const SpatialIndex>(settled);
  });
  recent_ = {};
}

UnitTable& Army::editTable() {
  const auto table = std::make_shared<UnitTable>(*table_);
  table_ = table;
  return *table;
}

void Army::add(const Grid& grid, const Army& before, Tile tile) {
  if (size_++ > mostRecent) return put(before, size_ - 1, tile);
  std::vector<Tile> all = before.places();
  all.push_back(tile);
  setPlaces(grid, all);
}

std::vector<Tile> Army::places() const {
  std::vector<Tile> all(size_);
  for (int unit = 0; unit < size_; ++unit) all[unit] = placeOf(unit);
  return all;
}

Unit Army::ownFields(int unit) const {
  const UnitRecord& record = traits(unit);
  Unit own = *record.given;
  own.removed = !has(unit);
  if (!own.removed) own.at = placeOf(unit);
  own.mpLeft = record.turn.mpLeft;
  own.moved = record.turn.moved;
  own.oddDiagonal = record.turn.oddDiagonal;
  return own;
}

std::span<const Unit> Army::units() const {
  return units_.get([this] {
    std::vector<Unit> units(size_);
    for (int unit = 0; unit < size_; ++unit) units[unit] = ownFields(unit);
    return units;
  });
}

std::uint32_t Army::hashOf(std::string_view id) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>()(id)) | 1U;
}

std::optional<int> Army::findId(std::string_view id) const {
  const std::uint32_t hash = hashOf(id);
  for (int unit = 0; unit < size_; ++unit) {
    if (traits(unit).idHash == hash && traits(unit).given->id == id && has(unit)) return unit;
  }
  return {};
}

} // namespace tilereach
