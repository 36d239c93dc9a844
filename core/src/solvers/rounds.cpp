// The classic rounds, sixteen tiles an instruction. A window round the unit holds MP + 1 in a byte for
// each tile, so a round is max(self, best neighbour - cost), where the subtraction stops at 0.
#include "../bytes.hpp"
#include "solvers.hpp"

#include <numeric>

namespace tilereach {
namespace {

/// Rounds take time with the cube of the reach and a queue with its square; here they about meet.
constexpr int longestReach = 47;
constexpr int highestLevel = 255;
constexpr int halfStrip = lanes / 2;

enum class Shape : std::uint8_t { four, eight, eightWithCorners, hexRows, hexColumns };

/// Byte planes of one layout: rows of 16-column strips, with a strip of zero levels between rows and a
/// row of them above and below. The pointers are at the unit's tile.
struct Window {
  std::uint8_t* levels;
  std::uint8_t* costs;
  /// The highest level a tile can be entered with: 1 in a zone that stops, else 255.
  std::uint8_t* caps;
  std::uint8_t* passable;
  std::ptrdiff_t stride;
  int strips;
  /// The first and last row, from the unit's.
  int top;
  int bottom;
  bool unitIsShifted;
};

/// The part of the window that the rounds have spread to: rows, and strips centred on the unit.
struct Front {
  int top = 0;
  int bottom = 0;
  int strips = 1;

  int left() const { return -halfStrip * strips; }
};

/// Sixteen tiles with each one's neighbour to the left and to the right.
struct Row {
  Bytes left;
  Bytes middle;
  Bytes right;
};

Row rowAt(const std::uint8_t* plane) {
  // Loads one byte off would be shorter, but they stall on the stores of the round before.
  const Bytes middle = load(plane);
  return {leftNeighbours(load(plane - lanes), middle), middle, rightNeighbours(middle, load(plane + lanes))};
}

/// `shifted` is 255 in the lanes whose hexes are set off by half a tile.
template <Shape shape>
Bytes bestNeighbour(const Row& up, const Row& here, const Row& down, Bytes shifted,
                    const std::uint8_t* passable, std::ptrdiff_t stride) {
  const Bytes sides = max(max(here.left, here.right), max(up.middle, down.middle));
  if constexpr (shape == Shape::four) {
    return sides;
  } else if constexpr (shape == Shape::eight) {
    return max(sides, max(max(up.left, up.right), max(down.left, down.right)));
  } else if constexpr (shape == Shape::eightWithCorners) {
    const Row open = rowAt(passable);
    const Bytes above = max(up.left & open.left, up.right & open.right) & load(passable - stride);
    const Bytes below = max(down.left & open.left, down.right & open.right) & load(passable + stride);
    return max(sides, max(above, below));
  } else {
    const Bytes ifShifted = shape == Shape::hexRows ? max(up.right, down.right) : max(down.left, down.right);
    const Bytes ifNot = shape == Shape::hexRows ? max(up.left, down.left) : max(up.left, up.right);
    return max(sides, max(ifShifted & shifted, lessOrZero(ifNot, shifted)));
  }
}

/// One round down one strip. Returns the lanes that changed.
template <Shape shape, bool hasZones> Bytes sweep(const Window& window, const Front& front, int column) {
  const std::ptrdiff_t stride = window.stride;
  std::uint8_t* const levels = window.levels;
  const std::uint8_t* const costs = window.costs;
  const std::uint8_t* const caps = window.caps;
  const std::uint8_t* const passable = window.passable;
  const std::uint8_t likeUnit = window.unitIsShifted ? 255 : 0;
  const auto unlikeUnit = static_cast<std::uint8_t>(~likeUnit);
  Bytes shifted = shape == Shape::hexColumns ? alternating(likeUnit, unlikeUnit)
                                             : filled((front.top & 1) == 0 ? likeUnit : unlikeUnit);
  Bytes changed = filled(0);
  const std::ptrdiff_t first = front.top * stride + column;
  const std::ptrdiff_t last = front.bottom * stride + column;
  Row up = rowAt(levels + first - stride);
  Row here = rowAt(levels + first);
  for (std::ptrdiff_t at = first; at <= last; at += stride) {
    const Row down = rowAt(levels + at + stride);
    Bytes offer = lessOrZero(bestNeighbour<shape>(up, here, down, shifted, passable + at, stride), load(costs + at));
    if constexpr (hasZones) offer = min(offer, load(caps + at));
    const Bytes best = max(here.middle, offer);
    store(levels + at, best);
    changed = changed | (best ^ here.middle);
    up = here;
    here = down;
    if constexpr (shape == Shape::hexRows) shifted = shifted ^ filled(255);
  }
  return changed;
}

bool isReached(const Window& window, const Front& front, int row) {
  Bytes seen = filled(0);
  for (int column = front.left(); column < -front.left(); column += lanes) {
    seen = seen | load(window.levels + row * window.stride + column);
  }
  return any(seen);
}

/// Runs rounds until nothing changes, or until every path of `reach` steps has been followed.
template <Shape shape, bool hasZones> Front spread(const Window& window, int reach) {
  Front front;
  for (int round = 1; round <= reach; ++round) {
    // Near the unit it is cheaper to take in a row than to ask whether it is needed.
    const bool isNear = round < halfStrip;
    front.top -= int{front.top > window.top && (isNear || isReached(window, front, front.top))};
    front.bottom += int{front.bottom < window.bottom && (isNear || isReached(window, front, front.bottom))};
    const Bytes firstStrip = sweep<shape, hasZones>(window, front, front.left());
    if (round < halfStrip - 1) continue;
    Bytes lastStrip = firstStrip;
    Bytes changed = firstStrip;
    for (int column = front.left() + lanes; column < -front.left(); column += lanes) {
      lastStrip = sweep<shape, hasZones>(window, front, column);
      changed = changed | lastStrip;
    }
    if (!any(changed)) break;
    front.strips += int{front.strips < window.strips && (firstStrip[0] | lastStrip[lanes - 1]) != 0};
  }
  return front;
}

template <bool hasZones> Front spread(const Window& window, int reach, const StepRule& rule) {
  if (rule.grid().kind == GridKind::square) return spread<Shape::four, hasZones>(window, reach);
  if (rule.grid().shiftsRows()) return spread<Shape::hexRows, hasZones>(window, reach);
  if (rule.grid().shiftsColumns()) return spread<Shape::hexColumns, hasZones>(window, reach);
  if (rule.guardsCorners()) return spread<Shape::eightWithCorners, hasZones>(window, reach);
  return spread<Shape::eight, hasZones>(window, reach);
}

/// Fills a plane with what `table` holds for each tile's terrain. Columns past the map's edge show tiles
/// of other rows, which the border between keeps out of reach.
void fillPlane(std::uint8_t* plane, const Window& window, const StepRule& rule, Tile start,
               std::span<const std::uint8_t> table) {
  const std::ptrdiff_t stride = window.stride;
  const std::ptrdiff_t mapStride = rule.layout().stride();
  const int half = halfStrip * window.strips;
  const int bottom = window.bottom;
  const Slot* slots = rule.slots() + rule.layout().cellOf(start);
  for (int column = -half; column < half; column += lanes) {
    for (int row = window.top; row <= bottom; ++row) {
      store(plane + row * stride + column, lookUp(table, slots + row * mapStride + column));
    }
  }
}

int countReached(const Window& window, const Front& front) {
  int count = 0;
  for (int column = front.left(); column < -front.left(); column += lanes) {
    Bytes counts = filled(0);
    for (int row = front.top; row <= front.bottom; ++row) {
      counts = counts + min(load(window.levels + row * window.stride + column), filled(1));
    }
    count += sumOfLanes(counts);
  }
  return count;
}

struct Scratch {
  std::vector<std::uint8_t> planes;
  ByteCosts rescaled;
};

} // namespace

int solveByRounds(const StepRule& rule, Tile start, Points mp, Levels& levels) {
  const int reach = rule.reach(mp);
  if (reach > longestReach || !rule.chargesTilesOnly() || rule.zoc() == ZocRule::forbid) return 0;
  thread_local Scratch scratch;
  const ByteCosts* costs = &rule.costs().bytes;
  if (rule.zoc() == ZocRule::stop && mp % costs->scale != 0) {
    // A zone leaves exactly 0, which a level cannot mean if the scale leaves a rest.
    scratch.rescaled.assign(rule.costs().bySlot, std::gcd(mp, costs->scale));
    costs = &scratch.rescaled;
  }
  const int startLevel = mp / costs->scale + 1;
  if (startLevel > highestLevel) return 0;

  const int strips = reach / halfStrip + 1;
  const int top = -std::min(reach, start.y);
  const int bottom = std::min(reach, rule.grid().height - 1 - start.y);
  const std::ptrdiff_t stride = std::ptrdiff_t{lanes} * (strips + 1);
  const auto size = static_cast<std::size_t>((bottom - top + 3) * stride + lanes);
  const std::ptrdiff_t centre = (1 - top) * stride + lanes + std::ptrdiff_t{halfStrip} * strips;
  if (levels.bytes.size() < size) levels.bytes.resize(size);
  if (scratch.planes.size() < 3 * size) scratch.planes.resize(3 * size);
  std::uint8_t* const planes = scratch.planes.data() + centre;
  const Window window{levels.bytes.data() + centre, planes, planes + size, planes + 2 * size, stride, strips, top,
                      bottom, rule.grid().isShifted(start)};

  std::memset(levels.bytes.data(), 0, size);
  *window.levels = static_cast<std::uint8_t>(startLevel);
  fillPlane(window.costs, window, rule, start, costs->bySlot);
  if (rule.guardsCorners()) fillPlane(window.passable, window, rule, start, rule.costs().passable);
  bool hasZones = false;
  const Box inWindow{start.x - reach, start.y + top, 2 * reach + 1, bottom - top + 1};
  rule.forInfluenceNear(start, reach, [&](Tile tile, Influence influence) {
    if (!inWindow.contains(tile)) return;
    const std::ptrdiff_t at = (tile.y - start.y) * stride + (tile.x - start.x);
    if (influence == blockedByUnit) {
      window.costs[at] = ByteCosts::tooDear;
      return;
    }
    if (!hasZones) std::memset(window.caps - centre, highestLevel, size);
    hasZones = true;
    window.caps[at] = 1;
  });

  const Front front = hasZones ? spread<true>(window, reach, rule) : spread<false>(window, reach, rule);
  const int half = std::min(-front.left(), reach);
  levels.box = clipped({start.x - half, start.y + front.top, 2 * half + 1, front.bottom - front.top + 1}, rule.grid());
  levels.first = centre + front.top * stride + (levels.box.x - start.x);
  levels.stride = static_cast<int>(stride);
  levels.scale = costs->scale;
  levels.rest = mp % costs->scale;
  return countReached(window, front);
}

} // namespace tilereach
