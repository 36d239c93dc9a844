#include "board/army.hpp"

#include "support/bytes.hpp"
#include "support/sorting.hpp"

#include <bit>
#include <numeric>
#include <utility>

namespace tilereach {
namespace {

constexpr int unitsCopiedPerMove = 8;

constexpr auto standsBefore = [](auto a, auto b) { return comesBefore(a.place(), b.place()); };

} // namespace

Army::Entry::Entry(int index, Tile tile)
    : x(static_cast<std::int16_t>(tile.x)), y(static_cast<std::int16_t>(tile.y)),
      unit(static_cast<std::int16_t>(index)) {}

Army::Army(const Grid& grid, std::vector<Unit> units, std::vector<Profile> profiles)
    : size_(static_cast<int>(units.size())) {
  std::vector<Occupant> occupants(size_);
  std::vector<Tile> places(size_);
  for (std::int16_t index = 0; const Unit& unit : units) {
    occupants[index] = {{}, unit.team, index, static_cast<std::uint8_t>(unit.size), unit.zoc};
    places[index++] = unit.removed ? gone : unit.at;
    overhang_ = std::max(overhang_, unit.size - 1);
  }
  table_ = std::make_shared<UnitTable>(UnitTable{std::move(units), std::move(occupants), std::move(profiles)});
  setPlaces(grid, places);
}

Army::Army(const Grid& grid, const Army& other, std::span<const Tile> places)
    : table_(other.table_), size_(other.size_), overhang_(other.overhang_), hasMoved_(true) {
  setPlaces(grid, places);
}

void Army::setPlaces(const Grid& grid, std::span<const Tile> places) {
  if (isSmall()) {
    for (int unit = 0; unit < size_; ++unit) recent_.set(recent_.count++, {unit, places[unit]}, traits(unit).team);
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

void Army::RecentMoves::set(int entry, Entry unit, int team) {
  entries[entry] = unit;
  lowBytes[0][entry] = static_cast<std::uint8_t>(unit.x);
  lowBytes[1][entry] = static_cast<std::uint8_t>(unit.y);
  lowBytes[2][entry] = static_cast<std::uint8_t>(team);
  teamsFitBytes = teamsFitBytes && lowBytes[2][entry] == team;
  units[unit.unit / 64] |= std::uint64_t{1} << (unit.unit & 63);
}

std::uint64_t Army::RecentMoves::candidatesIn(Box box, std::int64_t team) const {
  const auto byte = [](auto number) { return filled(static_cast<std::uint8_t>(number)); };
  const Bytes isAnyTeam = byte(!teamsFitBytes || team < 0 || team > UINT8_MAX);
  std::uint64_t found = 0;
  for (int first = 0; first < count; first += lanes) {
    // Counted round the byte, a place inside is no more than the box's size past its corner.
    const auto beyond = [&](int axis, int corner, int size) {
      return lessOrZero(load(&lowBytes[axis][first]) - byte(corner), byte(std::min(size - 1, UINT8_MAX)));
    };
    const unsigned outside = lanesAboveZero(beyond(0, box.x, box.width) | beyond(1, box.y, box.height));
    found |= std::uint64_t{lanesAboveZero((load(&lowBytes[2][first]) ^ byte(team)) | isAnyTeam) & ~outside} << first;
  }
  return count == mostRecent ? found : found & ((std::uint64_t{1} << count) - 1);
}

int Army::RecentMoves::find(int unit) const {
  int entry = count - 1;
  while (entries[entry].unit != unit) --entry;
  return entry;
}

void Army::SpatialIndex::relocate(Entry unit) {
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

void Army::put(const Army& before, int unit, Tile tile) {
  hasMoved_ = true;
  const int team = traits(unit).team;
  if (recent_.holds(unit)) return recent_.set(isSmall() ? unit : recent_.find(unit), {unit, tile}, team);
  // Every query looks through the moves, so they are folded in as soon as a copy of the list costs little for each.
  if (recent_.count == std::min(size_ / unitsCopiedPerMove, mostRecent)) {
    index_ = before.settled_.get([this] {
      const auto settled = std::make_shared<SpatialIndex>(*index_);
      for (const Entry move : std::span(recent_.entries).first(recent_.count)) settled->relocate(move);
      return std::shared_ptr<const SpatialIndex>(settled);
    });
    recent_ = {};
  }
  recent_.set(recent_.count++, {unit, tile}, team);
}

std::span<const Unit> Army::units() const {
  if (!hasMoved_) return table_->units;
  return units_.get([this] {
    std::vector<Unit> units = table_->units;
    for (int index = 0; Unit & unit : units) {
      const Tile place = placeOf(index++);
      unit.removed = place == gone;
      if (!unit.removed) unit.at = place;
    }
    return units;
  });
}

std::optional<int> Army::findOverlap(const Grid& grid, Body body, int except) const {
  int first = size_;
  forUnitsIn(body.box(grid), [&](const Occupant& other) {
    if (other.unit != except && body.distanceTo(grid, other.body()) == 0) first = std::min<int>(first, other.unit);
  });
  if (first == size_) return {};
  return first;
}

} // namespace tilereach
