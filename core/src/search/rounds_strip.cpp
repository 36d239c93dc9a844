// The plain rounds on four-way squares, for up to fifteen steps. Most ranges of most games are solved here.
#include "search/strip.hpp"

namespace tilereach::rounds {
namespace {

using namespace strip;

std::ptrdiff_t indexOf(int dx, int dy) { return (middle + 2 * dy + (dx & 1)) * lanes + halfStrip + (dx >> 1); }

} // namespace

[[gnu::flatten]] int onStrip(const Query& query, Levels& levels) {
  const std::ptrdiff_t reach = query.reach;
  const std::ptrdiff_t mapStride = query.movement.layout().stride();
  static_assert(stripReach <= Layout::borderRows);
  Plane costs;
  Plane plane;
  withLookUp(query.costs, [&](auto costsAt) {
    const TerrainId* terrainIds = query.terrainIds() - reach * mapStride;
    for (std::ptrdiff_t row = -reach; row <= reach; ++row, terrainIds += mapStride) {
      const Bytes left = costsAt(terrainIds - lanes);
      const Bytes right = costsAt(terrainIds);
      costs[middle + 2 * row] = evenLanes(left, right);
      costs[middle + 2 * row + 1] = oddLanes(left, right);
    }
  });
  Plane caps;
  if (query.markUnits(reinterpret_cast<std::uint8_t*>(&costs), {reinterpret_cast<std::uint8_t*>(&caps), sizeof caps},
                      indexOf)) {
    return 0;
  }

  spread(plane, query.startLevel, reach, [&](std::ptrdiff_t at, Bytes up, Bytes down, Bytes left, Bytes right) {
    // Grouped so, two rows share one of the inner maximums.
    return lessOrZero(max(max(up, right), max(left, down)), costs[at]);
  });

  constexpr std::ptrdiff_t stride = std::ptrdiff_t{2} * lanes;
  constexpr std::ptrdiff_t centre = stripReach * stride + lanes;
  std::uint8_t* const table = atLeast(levels.bytes, rowsOfPlane * stride) + centre;
  Bytes counts = filled(0);
  for (std::ptrdiff_t row = -reach; row <= reach; ++row) {
    counts = counts + (min(plane[middle + 2 * row], filled(1)) + min(plane[middle + 2 * row + 1], filled(1)));
    writeRow(plane, row, table + row * stride);
  }
  locate(levels, query, {query.top, query.bottom}, -lanes, 2 * lanes, centre, stride);
  return sumOfLanes(counts);
}

} // namespace tilereach::rounds
