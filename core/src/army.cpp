#include "army.hpp"

#include "bytes.hpp"
#include "movement/movement.hpp"
#include "sorting.hpp"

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

Army::Army(const Ground& ground, std::vector<Unit> units) : size_(static_cast<int>(units.size())) {
  const auto roster = std::make_shared<Roster>();
  roster->profiles.resize(size_);
  roster->standings.resize(size_);
  std::vector<Entry> places(size_);
  for (std::int16_t index = 0; const Unit& unit : units) {
    roster->profiles[index] = profileOf(ground, unit);
    roster->standings[index] = {{}, unit.team, index, static_cast<std::uint8_t>(unit.size), unit.zoc};
    places[index] = {index, unit.removed ? gone : unit.at};
    if (isSmall()) own_.set(own_.count++, places[index], unit.team);
    overhang_ = std::max(overhang_, unit.size - 1);
    ++index;
  }
  roster->units = std::move(units);
  roster_ = roster;
  if (isSmall()) return;
  const auto muster = std::make_shared<Muster>();
  muster->bandShift = std::bit_width(static_cast<unsigned>(ground.grid.height - 1) / Muster::bands);
  muster->byUnit = places;
  sortAll(places, standsBefore);
  for (const Entry unit : places) ++muster->bandStarts[muster->bandOf(unit.y) + 1];
  std::partial_sum(muster->bandStarts.begin(), muster->bandStarts.end(), muster->bandStarts.begin());
  muster->byPlace = std::move(places);
  muster_ = muster;
}

void Army::OwnPlaces::set(int entry, Entry unit, int team) {
  entries[entry] = unit;
  lowBytes[0][entry] = static_cast<std::uint8_t>(unit.x);
  lowBytes[1][entry] = static_cast<std::uint8_t>(unit.y);
  lowBytes[2][entry] = static_cast<std::uint8_t>(team);
  teamsFitBytes = teamsFitBytes && lowBytes[2][entry] == team;
  units[unit.unit / 64] |= std::uint64_t{1} << (unit.unit & 63);
}

std::uint64_t Army::OwnPlaces::candidatesIn(Box box, std::int64_t team) const {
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
  return count == mostOwn ? found : found & ((std::uint64_t{1} << count) - 1);
}

int Army::OwnPlaces::find(int unit) const {
  int entry = count - 1;
  while (entries[entry].unit != unit) --entry;
  return entry;
}

void Army::Muster::relocate(Entry unit) {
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
  if (own_.holds(unit)) return own_.set(isSmall() ? unit : own_.find(unit), {unit, tile}, team);
  // Every query looks through the moves, so they are folded in as soon as a copy of the list costs little for each.
  if (own_.count == std::min(size_ / unitsCopiedPerMove, mostOwn)) {
    muster_ = before.settled_.get([this] {
      const auto settled = std::make_shared<Muster>(*muster_);
      for (const Entry move : std::span(own_.entries).first(own_.count)) settled->relocate(move);
      return std::shared_ptr<const Muster>(settled);
    });
    own_ = {};
  }
  own_.set(own_.count++, {unit, tile}, team);
}

std::span<const Unit> Army::units() const {
  if (!hasMoved_) return roster_->units;
  return units_.get([this] {
    std::vector<Unit> units = roster_->units;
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
  forUnitsIn(body.box(grid), [&](const Standing& other) {
    if (other.unit != except && body.distanceTo(grid, other.body()) == 0) first = std::min<int>(first, other.unit);
  });
  if (first == size_) return {};
  return first;
}

} // namespace tilereach
