// The chessboard rounds for up to fifteen steps, where one colour of a row is one vector. They run over
// the whole diamond, even past the map's edge, so that no loop depends on where the unit stands.
#include "rounds.hpp"

namespace tilereach::rounds {
namespace {

/// With a row of zeros above the window and one below.
constexpr std::ptrdiff_t rowsOfPlane = 2 * stripReach + 3;

/// Each row's even columns, then its odd ones.
using Plane = std::array<Bytes, 2 * rowsOfPlane>;
constexpr std::ptrdiff_t middle = 2 * (rowsOfPlane / 2);

std::ptrdiff_t indexOf(int dx, int dy) { return (middle + 2 * dy + (dx & 1)) * lanes + halfStrip + (dx >> 1); }

/// From the diamond's top row to its bottom row, both of which have their even columns in turn. No tile is
/// compared with its own old value, because its neighbours' never fall.
void playRound(Plane& plane, const Plane& costs, std::ptrdiff_t top, std::ptrdiff_t bottom) {
  plane[top + 1] = plane[bottom + 1] = plane[bottom + 2] = filled(0);
  Bytes up = filled(0);
  Bytes evens = plane[top + 2];
  plane[top] = lessOrZero(evens, costs[top]);
  for (std::ptrdiff_t at = top; at != bottom; at += 4) {
    const Bytes odds = plane[at + 5];
    const Bytes both = max(evens, odds);
    plane[at + 3] = lessOrZero(max(both, max(up, rightNeighbours(evens, filled(0)))), costs[at + 3]);
    evens = plane[at + 6];
    plane[at + 4] = lessOrZero(max(both, max(evens, leftNeighbours(filled(0), odds))), costs[at + 4]);
    up = odds;
  }
}

} // namespace

[[gnu::flatten]] int onStrip(const Query& query, Levels& levels) {
  const std::ptrdiff_t reach = query.reach;
  const std::ptrdiff_t mapStride = query.movement.layout().stride();
  static_assert(stripReach <= Layout::borderRows);
  Plane costs;
  Plane plane;
  withLookUp(query.costs, [&](auto costsAt) {
    const Slot* slots = query.slots() - reach * mapStride;
    for (std::ptrdiff_t row = -reach; row <= reach; ++row, slots += mapStride) {
      const Bytes left = costsAt(slots - lanes);
      const Bytes right = costsAt(slots);
      costs[middle + 2 * row] = evenLanes(left, right);
      costs[middle + 2 * row + 1] = oddLanes(left, right);
    }
  });
  Plane caps;
  if (query.markUnits(reinterpret_cast<std::uint8_t*>(&costs), {reinterpret_cast<std::uint8_t*>(&caps), sizeof caps},
                      indexOf)) {
    return 0;
  }

  const Bytes start = inMiddleLane(query.startLevel);
  plane[middle] = start;
  for (std::ptrdiff_t round = 1; round <= reach; ++round) {
    playRound(plane, costs, middle - 2 * round, middle + 2 * round);
    plane[middle] = max(plane[middle], start);
  }

  constexpr std::ptrdiff_t stride = std::ptrdiff_t{2} * lanes;
  constexpr std::ptrdiff_t centre = stripReach * stride + lanes;
  std::uint8_t* const table = atLeast(levels.bytes, rowsOfPlane * stride) + centre;
  Bytes counts = filled(0);
  for (std::ptrdiff_t row = -reach; row <= reach; ++row) {
    const Bytes even = plane[middle + 2 * row];
    const Bytes odd = plane[middle + 2 * row + 1];
    store(table + row * stride - lanes, zipFirstHalves(even, odd));
    store(table + row * stride, zipSecondHalves(even, odd));
    counts = counts + (min(even, filled(1)) + min(odd, filled(1)));
  }
  locate(levels, query, {query.top, query.bottom}, -lanes, 2 * lanes, centre, stride);
  return sumOfLanes(counts);
}

} // namespace tilereach::rounds
