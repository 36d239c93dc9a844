// A bucket queue for large ranges. When a step costs just the tile entered, the first offer that a tile
// gets is its best, so each is queued once and the loops need no branch that depends on the terrain.
#include "solvers.hpp"

#include <array>

namespace tilereach {
namespace {

/// Stands on a tile that cannot be entered, or whose offer is still to be worked out.
constexpr std::int32_t closed = -1;

/// One bucket for each level that a byte of cost can span.
constexpr int ringSize = 256;

/// Past this many levels a step, most buckets are empty, and a radix heap skips them faster.
constexpr int widestGap = 10;

struct Scratch {
  std::array<std::vector<Cell>, ringSize> ring;
  std::vector<Cell> touched;
};

/// Closes the untouched neighbours of `tiles` and lists them in `touched`. Returns how many there are.
template <int sides, bool isHex>
std::size_t touchNeighbours(const StepRule& rule, const std::vector<Cell>& tiles, std::int32_t* levels,
                            Cell* touched, const std::array<std::array<Cell, 8>, 2>& offsets, Extent& extent) {
  const Layout layout = rule.layout();
  const Grid grid = rule.grid();
  Extent grown = extent;
  std::size_t count = 0;
  for (const Cell cell : tiles) {
    const Tile tile = layout.tileOf(cell);
    grown.add(tile);
    const auto& around = offsets[isHex && grid.isShifted(tile) ? 1 : 0];
    for (int side = 0; side < sides; ++side) {
      const Cell next = cell + around[side];
      const int isNew = int{levels[next] == 0};
      touched[count] = next;
      count += isNew;
      levels[next] += closed * isNew;
    }
  }
  extent = grown;
  return count;
}

template <int sides, bool isHex> int flood(const StepRule& rule, Tile start, int startLevel, Levels& result) {
  thread_local Scratch threadScratch;
  Scratch& scratch = threadScratch;
  std::array<std::array<Cell, 8>, 2> offsets{};
  for (const Tile sample : {Tile{0, 0}, Tile{1, 1}}) {
    for (int side = 0; side < sides; ++side) {
      offsets[rule.grid().isShifted(sample) ? 1 : 0][side] = rule.layout().offsetOf(rule.grid().directions(sample)[side]);
    }
  }
  std::int32_t* const levels = result.words.data();
  const Slot* const slots = rule.slots();
  const std::uint8_t* const costs = rule.costs().bytes.bySlot.data();
  Extent extent(start);
  std::size_t count = 0;
  std::size_t waiting = 1;
  levels[rule.layout().cellOf(start)] = startLevel;
  scratch.ring[startLevel % ringSize].push_back(rule.layout().cellOf(start));
  for (int level = startLevel; waiting > 0; --level) {
    std::vector<Cell>& bucket = scratch.ring[level & (ringSize - 1)];
    if (bucket.empty()) continue;
    count += bucket.size();
    waiting -= bucket.size();
    if (scratch.touched.size() <= bucket.size() * sides) scratch.touched.resize(2 * bucket.size() * sides);
    Cell* const touched = scratch.touched.data();
    const std::size_t touchedCount = touchNeighbours<sides, isHex>(rule, bucket, levels, touched, offsets, extent);
    bucket.clear();
    const int affordable = std::min<int>(level, ByteCosts::tooDear);
    std::size_t entered = 0;
    for (std::size_t index = 0; index < touchedCount; ++index) {
      const Cell cell = touched[index];
      touched[entered] = cell;
      entered += std::size_t{costs[slots[cell]] < affordable};
    }
    for (std::size_t index = 0; index < entered; ++index) {
      const Cell cell = touched[index];
      const int offer = level - costs[slots[cell]];
      levels[cell] = offer;
      scratch.ring[offer & (ringSize - 1)].push_back(cell);
    }
    waiting += entered;
  }
  result.box = extent.box();
  return static_cast<int>(count);
}

} // namespace

int solveByBuckets(const StepRule& rule, Tile start, Points mp, Levels& levels) {
  const CostTable& costs = rule.costs();
  const Points scale = costs.bytes.scale;
  if (!rule.chargesTilesOnly() || rule.guardsCorners() || costs.cheapest > widestGap * scale ||
      std::min(costs.dearest, mp) / scale >= ByteCosts::tooDear) {
    return 0;
  }
  bool hasZones = false;
  const auto markBlocked = [&](std::int32_t level) {
    rule.forInfluenceNear(start, rule.reach(mp), [&](Tile tile, Influence influence) {
      if (influence == blockedByUnit) levels.words[rule.layout().cellOf(tile)] = level;
      hasZones = hasZones || influence == inZone;
    });
  };
  markBlocked(closed);
  int count = 0;
  if (!hasZones) {
    const int startLevel = mp / scale + 1;
    const GridKind kind = rule.grid().kind;
    count = kind == GridKind::square    ? flood<4, false>(rule, start, startLevel, levels)
            : kind == GridKind::square8 ? flood<8, false>(rule, start, startLevel, levels)
                                        : flood<6, true>(rule, start, startLevel, levels);
  }
  markBlocked(0);
  levels.scale = scale;
  levels.rest = mp % scale;
  return count;
}

} // namespace tilereach
