// A board's units: what each is, and where it stands.
#pragma once

#include "ground.hpp"
#include "lazy.hpp"
#include "movement/body.hpp"
#include "movement/features.hpp"

#include <array>
#include <bit>
#include <span>

namespace tilereach {

/// What a unit's class and the rules come to, worked out once.
struct Profile {
  const CostTable* costs = nullptr;
  Features features;
};

/// What a search needs to know of a unit that stands in its way.
struct Standing {
  Tile at;
  int team = 0;
  std::int16_t unit = 0;
  std::uint8_t size = 1;
  bool zoc = false;

  Body body() const { return {at, size}; }
};

/// A list of places that many armies share, and a few of its own: those of the units that moved last, or of all in a
/// small army. So a move copies a fixed, small amount, and only now and then does one copy the list.
class Army {
public:
  /// The place of a unit that has been removed. No search comes near it.
  static constexpr Tile gone{30'000, 30'000};

  /// Each unit must be valid on its own. They may overlap, which `findOverlap` tells.
  Army(const Ground& ground, std::vector<Unit> units);

  /// Moves a unit of a fresh copy of `before`.
  void put(const Army& before, int unit, Tile tile);

  /// Removed units count.
  int size() const { return size_; }
  bool has(int unit) const { return unit >= 0 && unit < size_ && placeOf(unit).x != gone.x; }
  /// All but where the unit is, which may have changed.
  const Unit& traits(int unit) const { return roster_->units[unit]; }
  const Profile& profile(int unit) const { return roster_->profiles[unit]; }
  Tile placeOf(int unit) const {
    return (isSmall()          ? own_.entries[unit]
            : own_.holds(unit) ? own_.entries[own_.find(unit)]
                               : muster_->byUnit[unit])
        .place();
  }
  Body bodyOf(int unit) const { return {placeOf(unit), roster_->standings[unit].size}; }
  std::span<const Unit> units() const;

  /// Calls `visit` for each unit that covers a tile of `box`, and for some large ones that only come near it.
  template <class Visit> void forUnitsIn(Box box, Visit visit) const { forUnitsIn(box, noTeam, visit); }

  /// The same for the units of other teams than `team`.
  template <class Visit> void forUnitsIn(Box box, std::int64_t team, Visit visit) const {
    box = widened(box, overhang_);
    const auto visitIfFoe = [&](Entry entry) {
      Standing other = roster_->standings[entry.unit];
      other.at = entry.place();
      if (other.team != team) visit(other);
    };
    if (!isSmall()) {
      for (const Entry entry : muster_->inRows(box.y, box.y + box.height - 1)) {
        if (holds(box, entry.place()) && !own_.holds(entry.unit)) visitIfFoe(entry);
      }
      if (own_.count == 0) return;
    }
    for (std::uint64_t found = own_.candidatesIn(box, team); found != 0; found &= found - 1) {
      if (const Entry entry = own_.entries[std::countr_zero(found)]; holds(box, entry.place())) visitIfFoe(entry);
    }
  }

  static constexpr std::int64_t noTeam = INT64_MIN;

  /// The first unit, other than `except`, that covers a tile of `body`.
  std::optional<int> findOverlap(const Grid& grid, Body body, int except) const;

private:
  struct Entry {
    Entry() = default;
    Entry(int index, Tile tile);

    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t unit = 0;

    Tile place() const { return {x, y}; }
  };

  struct Roster {
    std::vector<Unit> units;
    /// All but their places.
    std::vector<Standing> standings;
    std::vector<Profile> profiles;
  };

  /// Where the units of a large army stand.
  struct Muster {
    static constexpr int bands = 256;

    std::vector<Entry> byUnit;
    /// In reading order.
    std::vector<Entry> byPlace;
    /// Where each band of rows begins in `byPlace`. Their number is fixed, so new units cost the same on any map.
    std::array<std::uint16_t, bands + 1> bandStarts = {};
    int bandShift = 0;

    int bandOf(int y) const { return std::clamp(y >> bandShift, 0, bands - 1); }

    void relocate(Entry unit);

    /// The units in these rows, and some in the rows round them.
    std::span<const Entry> inRows(int top, int bottom) const {
      return {byPlace.data() + bandStarts[bandOf(top)], byPlace.data() + bandStarts[bandOf(bottom) + 1]};
    }
  };

  /// `Box::contains` with one branch, because in a crowd each would be hard to predict.
  static bool holds(Box box, Tile tile) {
    return (int{static_cast<unsigned>(tile.x - box.x) < static_cast<unsigned>(box.width)} &
            int{static_cast<unsigned>(tile.y - box.y) < static_cast<unsigned>(box.height)}) != 0;
  }

  static constexpr int mostOwn = 64;

  struct OwnPlaces {
    bool holds(int unit) const { return (units[unit / 64] >> (unit & 63) & 1) != 0; }
    /// The entry of a unit that it holds.
    int find(int unit) const;
    void set(int entry, Entry unit, int team);

    /// A bit for each entry that may be in the box and of another team. It compares sixteen at once, with no branch.
    std::uint64_t candidatesIn(Box box, std::int64_t team) const;

    std::array<Entry, mostOwn> entries;
    /// The low byte of each one's column, row and team.
    std::array<std::array<std::uint8_t, mostOwn>, 3> lowBytes = {};
    bool teamsFitBytes = true;
    int count = 0;
    /// A bit for each unit that it holds.
    std::array<std::uint64_t, limits::units / 64 + 1> units = {};
  };

  bool isSmall() const { return size_ <= mostOwn; }

  std::shared_ptr<const Roster> roster_;
  /// Null in a small army.
  std::shared_ptr<const Muster> muster_;
  int size_ = 0;
  /// The most rows or columns that a unit reaches past its own place.
  int overhang_ = 0;
  bool hasMoved_ = false;
  OwnPlaces own_;
  /// The muster with the moves applied, which all the armies that branch from a full one share.
  Lazy<std::shared_ptr<const Muster>> settled_;
  Lazy<std::vector<Unit>> units_;
};

} // namespace tilereach
