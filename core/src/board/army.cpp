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

void Army::RecentMoves::set(int entry, Entry unit, int side) {
  entries[entry] = unit;
  lowBytes[0][entry] = static_cast<std::uint8_t>(unit.x);
  lowBytes[1][entry] = static_cast<std::uint8_t>(unit.y);
  lowBytes[2][entry] = static_cast<std::uint8_t>(side);
  sidesFitBytes = sidesFitBytes && lowBytes[2][entry] == side;
  units[unit.unit / 64] |= std::uint64_t{1} << (unit.unit & 63);
}

std::uint64_t Army::RecentMoves::candidatesIn(Box box, std::int64_t side) const {
  const auto byte = [](auto number) { return filled(static_cast<std::uint8_t>(number)); };
  const Bytes isAnySide = byte(!sidesFitBytes || side < 0 || side > UINT8_MAX);
  std::uint64_t found = 0;
  for (int first = 0; first < count; first += lanes) {
    // Counted round the byte, a place inside is no more than the box's size past its corner.
    const auto beyond = [&](int axis, int corner, int size) {
      return lessOrZero(load(&lowBytes[axis][first]) - byte(corner), byte(std::min(size - 1, UINT8_MAX)));
    };
    const unsigned outside = lanesAboveZero(beyond(0, box.x, box.width) | beyond(1, box.y, box.height));
    found |= std::uint64_t{lanesAboveZero((load(&lowBytes[2][first]) ^ byte(side)) | isAnySide) & ~outside} << first;
  }
  return count == mostRecent ? found : found & ((std::uint64_t{1} << count) - 1);
}

int Army::RecentMoves::find(int unit) const {
  int entry = count - 1;
  while (entries[entry].unit != unit) --entry;
  return entry;
}

[[gnu::noinline]] Army::Scan::Scan(const Army& army, Box box, std::int64_t side)
    : army_(army), box_(widened(box, army.overhang_)), side_(side),
      recent_(army.recent_.count == 0 ? 0 : army.recent_.candidatesIn(box_, side)) {
  if (!army.isSmall()) indexed_ = army.index_->inRows(box_.y, box_.y + box_.height - 1);
}

[[gnu::noinline]] bool Army::Scan::next(Occupant& other) {
  const auto isFoe = [&](Entry entry) {
    other = army_.traits(entry.unit).occupant;
    other.at = entry.place();
    return other.side != side_;
  };
  for (std::size_t passed = 0; const Entry entry : indexed_) {
    ++passed;
    if (!holds(box_, entry.place()) || army_.recent_.holds(entry.unit) || !isFoe(entry)) continue;
    indexed_ = indexed_.subspan(passed);
    return true;
  }
  indexed_ = {};
  while (recent_ != 0) {
    const Entry entry = army_.recent_.entries[std::countr_zero(recent_)];
    recent_ &= recent_ - 1;
    if (holds(box_, entry.place()) && isFoe(entry)) return true;
  }
  return false;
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

void Army::put(const Army& before, int unit, Tile tile) {
  overhang_ = std::max(overhang_, traits(unit).size() - 1);
  const int side = traits(unit).side();
  if (recent_.holds(unit)) return recent_.set(isSmall() ? unit : recent_.find(unit), {unit, tile}, side);
  // Every query looks through the moves, so they are folded in as soon as a copy of the list costs little for each.
  if (recent_.count == std::min(size_ / unitsCopiedPerMove, mostRecent)) {
    index_ = before.settled_.get([this] {
      const auto settled = std::make_shared<SpatialIndex>(*index_);
      for (const Entry move : std::span(recent_.entries).first(recent_.count)) settled->relocate(move);
      return std::shared_ptr<const SpatialIndex>(settled);
    });
    recent_ = {};
  }
  recent_.set(recent_.count++, {unit, tile}, side);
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

std::optional<int> Army::findOverlap(const Grid& grid, Body body, int except) const {
  int first = size_;
  forUnitsIn(body.box(grid), [&](const Occupant& other) {
    if (other.unit != except && body.distanceTo(grid, other.body()) == 0) first = std::min<int>(first, other.unit);
  });
  if (first == size_) return {};
  return first;
}

} // namespace tilereach
