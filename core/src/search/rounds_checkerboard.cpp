// Rounds on a square grid with four neighbours. Coloured like a checkerboard, a step always changes the
// colour, so a round can improve tiles of one colour only. Each colour is stored apart, and a vector then
// covers 32 columns: lane i of row y is column 2i + ((y + colour) & 1), all counted from the unit.
//
// Round k can only touch the diamond of k steps, so the work is known beforehand and has no branch that
// depends on the map, but for a look every few rounds at whether anything still changes.
#include "search/rounds.hpp"

namespace tilereach::rounds {
namespace {

constexpr int roundsBetweenLooks = 8;

constexpr int mostVectors = longestCheckerboardReach / lanes + 1;

/// The lanes of one colour that the window has. They are centred on the unit, unless the map ends so near that fewer
/// vectors will do.
class Columns {
public:
  Columns(int reach, int left, int right) : first_(left >> 1), vectors_(((right >> 1) - first_) / lanes + 1) {
    if (const int centred = reach / lanes + 1; vectors_ >= centred) {
      vectors_ = centred;
      first_ = -halfStrip * centred;
    } else if (right < -left) {
      first_ = (right >> 1) + 1 - lanes * vectors_;
    }
  }

  int vectors() const { return vectors_; }

  /// Where so many vectors begin, as nearly centred as the window allows.
  int firstOf(int count) const { return std::clamp(-halfStrip * count, first_, first_ + lanes * (vectors_ - count)); }

  /// For how many steps each way they have all that the window has.
  int stepsOf(int count) const {
    return count >= vectors_ ? longestCheckerboardReach
                             : 2 * std::max(-firstOf(count), firstOf(count) + lanes * count) - 1;
  }

  int vectorsFor(int steps) const {
    int count = 1;
    while (stepsOf(count) < steps) ++count;
    return count;
  }

private:
  int first_;
  int vectors_;
};

/// A row holds the vectors of one colour, then those of the other. The pointers are at the unit's tile.
struct Planes {
  std::uint8_t* levels;
  std::uint8_t* costs;
  std::uint8_t* caps;
  Columns columns;
  std::uint8_t startLevel;

  /// The lanes of one colour in a row.
  std::ptrdiff_t width() const { return std::ptrdiff_t{lanes} * columns.vectors(); }
  std::ptrdiff_t indexOf(int dx, int dy) const { return (2 * dy + ((dx + dy) & 1)) * width() + (dx >> 1); }
};

/// One round over some rows, each `vectors` wide. A `careful` one heeds zones and returns what changed.
template <int vectors, bool careful>
[[gnu::flatten]] Bytes sweep(const Planes& shared, bool hasZones, int colour, int top, int bottom) {
  using Row = std::array<Bytes, vectors>;
  // A copy, so that the compiler knows that no store changes it.
  const Planes planes = shared;
  const std::ptrdiff_t stride = 2 * planes.width();
  std::ptrdiff_t at = top * stride + colour * planes.width() + planes.columns.firstOf(vectors);
  const std::ptrdiff_t end = at + (bottom - top + 1) * stride;
  const std::uint8_t* const other = planes.levels + (colour == 0 ? planes.width() : -planes.width());
  const auto rowAt = [other](std::ptrdiff_t first) {
    Row row;
    unrolled<vectors>([&](auto index) { row[index] = load(other + first + index * lanes); });
    return row;
  };
  Bytes changed = filled(0);
  Row up = rowAt(at - stride);
  Row here = rowAt(at);
  const auto update = [&](auto isOddColumns) {
    const Row down = rowAt(at + stride);
    unrolled<vectors>([&](auto index) {
      const std::ptrdiff_t lane = at + index * lanes;
      const Bytes beside =
          isOddColumns ? rightNeighbours(here[index], index + 1 < vectors ? here[(index + 1) % vectors] : filled(0))
                       : leftNeighbours(index > 0 ? here[(index + vectors - 1) % vectors] : filled(0), here[index]);
      Bytes offer = lessOrZero(max(max(up[index], down[index]), max(beside, here[index])), load(planes.costs + lane));
      if constexpr (careful) {
        if (hasZones) offer = min(offer, load(planes.caps + lane));
        changed = changed | lessOrZero(offer, load(planes.levels + lane));
      }
      store(planes.levels + lane, offer);
    });
    up = here;
    here = down;
    at += stride;
  };
  if (((top + colour) & 1) != 0) update(std::true_type());
  while (at < end) {
    update(std::false_type());
    if (at == end) break;
    update(std::true_type());
  }
  // Offers never fall, so only the start has an old value worth keeping.
  *planes.levels = planes.startLevel;
  return changed;
}

/// One round, in bands of rows that are as wide as the diamond is there.
template <bool careful> Bytes playRound(const Planes& planes, const Query& query, bool hasZones, int round) {
  Bytes changed = filled(0);
  // Rows this far from the unit's, and farther, are done.
  int done = round + 1;
  unrolled<mostVectors>([&](auto index) {
    if (done == 0) return;
    const int farthest = done - 1;
    done = std::max(round - planes.columns.stepsOf(index + 1), 0);
    for (int side = done == 0 ? 1 : 0; side < 2; ++side) {
      const int top = std::max(side == 0 || done == 0 ? -farthest : done, query.top);
      const int bottom = std::min(side == 0 ? -done : farthest, query.bottom);
      if (top <= bottom) changed = changed | sweep<index + 1, careful>(planes, hasZones, round & 1, top, bottom);
    }
  });
  return changed;
}

/// Returns the last round that changed anything, or a little more.
[[gnu::noinline]] int spread(const Planes& planes, const Query& query, bool hasZones) {
  const int last = query.reach;
  int round = 1;
  for (const int narrow = std::min({last, planes.columns.stepsOf(1), 2 * lanes}); !hasZones && round <= narrow;
       ++round) {
    sweep<1, false>(planes, false, round & 1, std::max(-round, query.top), std::min(round, query.bottom));
  }
  for (; round <= last; ++round) {
    if (!hasZones && round % roundsBetweenLooks != 0) {
      playRound<false>(planes, query, false, round);
    } else if (!any(playRound<true>(planes, query, hasZones, round))) {
      break;
    }
  }
  return round - 1;
}

template <class CostsAt> void loadCosts(const Planes planes, const Query& query, CostsAt costsAt) {
  const std::ptrdiff_t mapStride = query.movement.layout().stride();
  const std::ptrdiff_t first = planes.columns.firstOf(planes.columns.vectors());
  const TerrainId* terrainIds = query.terrainIds() + query.top * mapStride;
  for (int row = query.top, bottom = query.bottom; row <= bottom; ++row, terrainIds += mapStride) {
    for (std::ptrdiff_t lane = first; lane < first + planes.width(); lane += lanes) {
      const Bytes left = costsAt(terrainIds + 2 * lane);
      const Bytes right = costsAt(terrainIds + 2 * lane + lanes);
      store(planes.costs + planes.indexOf(0, row) + lane, evenLanes(left, right));
      store(planes.costs + planes.indexOf(1, row) + lane, oddLanes(left, right));
    }
  }
}

/// Puts the two colours back into plain rows, as far as `steps` from the unit.
int writeTable(const Planes planes, const Query& query, int steps, Levels& levels) {
  const ReachedArea area{std::max(-steps, query.top), std::min(steps, query.bottom), planes.columns.vectorsFor(steps)};
  const std::ptrdiff_t first = planes.columns.firstOf(area.strips);
  const std::ptrdiff_t stride = std::ptrdiff_t{2} * lanes * area.strips;
  const std::ptrdiff_t centre = -2 * first - area.top * stride;
  std::uint8_t* const table = atLeast(levels.bytes, (area.bottom - area.top + 1) * stride + lanes) + centre;
  int count = 0;
  for (std::ptrdiff_t lane = first; lane < first + stride / 2; lane += lanes) {
    // Two for each of 127 rows still fit a byte.
    Bytes counts = filled(0);
    const std::uint8_t* from = planes.levels + 2 * planes.width() * area.top + lane;
    std::ptrdiff_t toEven = (area.top & 1) * planes.width();
    std::uint8_t* const end = table + (area.bottom + 1) * stride + 2 * lane;
    for (std::uint8_t* to = table + area.top * stride + 2 * lane; to != end; to += stride) {
      const Bytes even = load(from + toEven);
      toEven = planes.width() - toEven;
      const Bytes odd = load(from + toEven);
      store(to, zipFirstHalves(even, odd));
      store(to + lanes, zipSecondHalves(even, odd));
      counts = counts + (min(even, filled(1)) + min(odd, filled(1)));
      from += 2 * planes.width();
    }
    count += sumOfLanes(counts);
  }
  locate(levels, query, area, static_cast<int>(2 * first), static_cast<int>(stride), centre, stride);
  return count;
}

} // namespace

int onCheckerboard(const Query& query, Levels& levels) {
  const Columns columns(query.reach, std::max(-query.start.x, -query.reach),
                        std::min(query.movement.grid().width - 1 - query.start.x, query.reach));
  const int first = columns.firstOf(columns.vectors());
  const std::ptrdiff_t width = std::ptrdiff_t{lanes} * columns.vectors();
  // A row of zeros lies above the window and one below.
  const std::ptrdiff_t size = 2 * width * (query.rows() + 2);
  const std::ptrdiff_t centre = 2 * width * (1 - query.top) - first;
  std::uint8_t* const memory = atLeast(query.scratch, 3 * size);
  const Planes planes{memory + centre, memory + size + centre, memory + 2 * size + centre, columns, query.startLevel};
  fillVectors(memory, size, filled(0));
  *planes.levels = query.startLevel;
  withLookUp(query.costs, [&](auto costsAt) { loadCosts(planes, query, costsAt); });
  const bool hasZones = query.markUnits(2 * first, 2 * lanes * columns.vectors(), memory + size,
                                        {memory + 2 * size, static_cast<std::size_t>(size)},
                                        [&](int dx, int dy) { return centre + planes.indexOf(dx, dy); });
  return writeTable(planes, query, spread(planes, query, hasZones), levels);
}

} // namespace tilereach::rounds
