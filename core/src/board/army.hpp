// A board's units: what each is, and where it stands.
#pragma once

#include "board/body.hpp"
#include "board/ground.hpp"
#include "board/profile.hpp"
#include "support/lazy.hpp"

#include <array>
#include <bit>
#include <span>

namespace tilereach {

/// What a search needs to know of a unit that stands in its way.
struct Occupant {
  Tile at;
  int team = 0;
  std::int16_t unit = 0;
  std::uint8_t size = 1;
  bool zoc = false;

  Body body() const { return {at, size}; }
};

/// Armies that came from one another by moves share an index of places. Each adds its own recent moves, which in a
/// small army are all the places. So a move copies a fixed, small amount, and only now and then does one copy the
/// index.
class Army {
public:
  /// The place of a unit that has been removed. No search comes near it.
  static constexpr Tile gone{30'000, 30'000};

  /// Each unit must be valid on its own. They may overlap, which `findOverlap` tells.
  Army(const Grid& grid, std::vector<Unit> units, std::vector<Profile> profiles);

  /// The same units in other places, or `gone`. It shares all else with `other`.
  Army(const Grid& grid, const Army& other, std::span<const Tile> places);

  /// Moves a unit of a fresh copy of `before`.
  void put(const Army& before, int unit, Tile tile);

  /// Removed units count.
  int size() const { return size_; }
  bool has(int unit) const { return unit >= 0 && unit < size_ && placeOf(unit).x != gone.x; }
  /// All but where the unit is, which may have changed.
  const Unit& traits(int unit) const { return table_->units[unit]; }
  const Profile& profile(int unit) const { return table_->profiles[unit]; }
  Tile placeOf(int unit) const {
    return (isSmall()             ? recent_.entries[unit]
            : recent_.holds(unit) ? recent_.entries[recent_.find(unit)]
                                  : index_->byUnit[unit])
        .place();
  }
  Body bodyOf(int unit) const { return {placeOf(unit), table_->occupants[unit].size}; }
  std::span<const Unit> units() const;

  /// Calls `visit` for each unit that covers a tile of `box`, and for some large ones that only come near it.
  template <class Visit> void forUnitsIn(Box box, Visit visit) const { forUnitsIn(box, noTeam, visit); }

  /// The same for the units of other teams than `team`.
  template <class Visit> void forUnitsIn(Box box, std::int64_t team, Visit visit) const {
    box = widened(box, overhang_);
    const auto visitIfFoe = [&](Entry entry) {
      Occupant other = table_->occupants[entry.unit];
      other.at = entry.place();
      if (other.team != team) visit(other);
    };
    if (!isSmall()) {
      for (const Entry entry : index_->inRows(box.y, box.y + box.height - 1)) {
        if (holds(box, entry.place()) && !recent_.holds(entry.unit)) visitIfFoe(entry);
      }
      if (recent_.count == 0) return;
    }
    for (std::uint64_t found = recent_.candidatesIn(box, team); found != 0; found &= found - 1) {
      if (const Entry entry = recent_.entries[std::countr_zero(found)]; holds(box, entry.place())) visitIfFoe(entry);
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

  struct UnitTable {
    std::vector<Unit> units;
    /// All but their places.
    std::vector<Occupant> occupants;
    std::vector<Profile> profiles;
  };

  /// Where the units of a large army stand.
  struct SpatialIndex {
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

  /// `Box::contains` with one branch, because among many units each would be hard to predict.
  static bool holds(Box box, Tile tile) {
    return (int{static_cast<unsigned>(tile.x - box.x) < static_cast<unsigned>(box.width)} &
            int{static_cast<unsigned>(tile.y - box.y) < static_cast<unsigned>(box.height)}) != 0;
  }

  static constexpr int mostRecent = 64;

  struct RecentMoves {
    bool holds(int unit) const { return (units[unit / 64] >> (unit & 63) & 1) != 0; }
    /// The entry of a unit that it holds.
    int find(int unit) const;
    void set(int entry, Entry unit, int team);

    /// A bit for each entry that may be in the box and of another team. It compares sixteen at once, with no branch.
    std::uint64_t candidatesIn(Box box, std::int64_t team) const;

    std::array<Entry, mostRecent> entries;
    /// The low byte of each one's column, row and team.
    std::array<std::array<std::uint8_t, mostRecent>, 3> lowBytes = {};
    bool teamsFitBytes = true;
    int count = 0;
    /// A bit for each unit that it holds.
    std::array<std::uint64_t, limits::units / 64 + 1> units = {};
  };

  void setPlaces(const Grid& grid, std::span<const Tile> places);

  bool isSmall() const { return size_ <= mostRecent; }

  std::shared_ptr<const UnitTable> table_;
  /// Null in a small army.
  std::shared_ptr<const SpatialIndex> index_;
  int size_ = 0;
  /// The most rows or columns that a unit reaches past its own place.
  int overhang_ = 0;
  bool hasMoved_ = false;
  RecentMoves recent_;
  /// The index with the moves applied, which all the armies that branch from a full one share.
  Lazy<std::shared_ptr<const SpatialIndex>> settled_;
  Lazy<std::vector<Unit>> units_;
};

} // namespace tilereach
