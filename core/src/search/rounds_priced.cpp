// The rounds under any rule that prices a step by where it begins and ends. Each side of a tile has its own price in
// `StepPrices`, so a round is max(self, each neighbour - the price from it). Steps that leave 0 MP lead nowhere, so
// they all wait for one last round.
#include "search/row_window.hpp"
#include "search/solvers.hpp"
#include "search/strip.hpp"
#include "search/unit_patch.hpp"

#include <bit>

namespace tilereach {
namespace {

using namespace rounds;

/// The prices of one round, at the unit's tile.
struct RoundPrices {
  std::uint8_t* const* rows;
  std::ptrdiff_t offset;
  std::ptrdiff_t pitch;
  /// No step leaves a higher level.
  std::uint8_t cap;
};

template <int sides, int phases>
[[gnu::flatten]] Bytes sweep(const RowWindow& rows, const RoundPrices& round, const ReachedArea& area, int column) {
  using Phases = std::array<Row, phases>;
  const std::ptrdiff_t stride = rows.stride;
  const std::ptrdiff_t toLastPhase = rows.toLastPhase;
  const std::ptrdiff_t offset = round.offset + column;
  const std::ptrdiff_t pitch = round.pitch;
  const Bytes cap = filled(round.cap);
  const auto phasesAt = [=](const std::uint8_t* levels) {
    Phases all;
    unrolled<phases>([&](auto phase) { all[phase] = rowAt(levels + phase * toLastPhase); });
    return all;
  };
  std::uint8_t* levels = rows.levels + area.top * stride + column;
  Bytes changed = filled(0);
  Phases up = phasesAt(levels - stride);
  Phases here = phasesAt(levels);
  for (auto row = round.rows + area.top, last = round.rows + area.bottom; row <= last; ++row, levels += stride) {
    const Phases down = phasesAt(levels + stride);
    const std::uint8_t* const prices = *row + offset;
    unrolled<phases>([&](auto phase) {
      const auto offer = [&](Bytes from, int side) {
        return lessOrZero(from, load(prices + (phase * sides + side) * pitch));
      };
      Bytes best = max(max(offer(up[phase].middle, 0), offer(down[phase].middle, 1)),
                       max(offer(here[phase].left, 2), offer(here[phase].right, 3)));
      if constexpr (sides == 8) {
        // With two phases, a diagonal leads from one to the other.
        constexpr int other = phases - 1 - phase;
        best = max(best, max(max(offer(up[other].left, 4), offer(down[other].right, 5)),
                             max(offer(up[other].right, 6), offer(down[other].left, 7))));
      }
      best = max(min(best, cap), here[phase].middle);
      store(levels + phase * toLastPhase, best);
      changed = changed | (best ^ here[phase].middle);
    });
    up = here;
    here = down;
  }
  return changed;
}

/// With four ways, the checkerboard rounds do a third of the work.
[[gnu::flatten, gnu::noinline]] ReachedArea spreadOnStrip(const RowWindow& shared, const RoundPrices round, int reach) {
  const RowWindow rows = shared;
  strip::PlaneOf<std::array<Bytes, 4>> prices;
  for (std::ptrdiff_t row = -reach; row <= reach; ++row) {
    auto* const both = &prices[strip::middle + 2 * row];
    if (row < rows.top || row > rows.bottom) {
      fillVectors(reinterpret_cast<std::uint8_t*>(both), 2 * sizeof *both, filled(StepPrices::shut));
      continue;
    }
    unrolled<4>([&, first = round.rows[row] + round.offset](auto side) {
      const Bytes left = load(first + side * round.pitch - lanes);
      const Bytes right = load(first + side * round.pitch);
      both[0][side] = evenLanes(left, right);
      both[1][side] = oddLanes(left, right);
    });
  }
  strip::Plane plane;
  strip::spread(plane, *rows.levels, reach, [&](std::ptrdiff_t at, Bytes up, Bytes down, Bytes left, Bytes right) {
    return max(max(lessOrZero(up, prices[at][0]), lessOrZero(down, prices[at][1])),
               max(lessOrZero(left, prices[at][2]), lessOrZero(right, prices[at][3])));
  });
  // The area ends a row past the last in reach, which a step that leaves 0 MP may still enter.
  std::uint32_t reached = 0;
  for (int row = rows.top; row <= rows.bottom; ++row) {
    const std::ptrdiff_t at = strip::middle + std::ptrdiff_t{2} * row;
    reached |= unsigned{any(plane[at] | plane[at + 1])} << (row + stripReach);
    strip::writeRow(plane, row, rows.levels + row * rows.stride);
  }
  const int above = std::countr_zero(reached) - 1;
  const int below = 32 - std::countl_zero(reached);
  return {std::max(above - stripReach, rows.top), std::min(below - stripReach, rows.bottom), 2};
}

ReachedArea spread(const RowWindow& rows, const Place& place, const StepPrices& prices) {
  const auto play = prices.sides() == 4 ? sweep<4, 1> : rows.toLastPhase == 0 ? sweep<8, 1> : sweep<8, 2>;
  RoundPrices round{prices.rows() + place.start.y, place.start.x, prices.pitch(), 255};
  const auto playPaid = [&](bool /*isAlone*/, const ReachedArea& part, int column) {
    return play(rows, round, part, column);
  };
  const bool fitsStrip = prices.sides() == 4 && place.reach >= halfStrip && place.reach <= stripReach;
  const ReachedArea area = fitsStrip ? spreadOnStrip(rows, round, place.reach) : rows.spread(place.reach, playPaid);
  round.offset += prices.toLeastMp();
  round.cap = 1;
  for (int column = area.left(); prices.toLeastMp() != 0 && column < -area.left(); column += lanes)
    play(rows, round, area, column);
  return area;
}

/// Leaves the better of each tile's two levels in the table, and keeps both apart for paths.
void foldPhases(Levels& levels, std::ptrdiff_t toLastPhase, std::vector<std::int32_t>& phaseLevels) {
  const Box box = levels.box;
  phaseLevels.resize(2 * areaOf(box));
  std::int32_t* kept = phaseLevels.data();
  for (int y = box.y; y < box.y + box.height; ++y) {
    std::uint8_t* const row = levels.bytes.data() + levels.indexOf({box.x, y});
    for (int x = 0; x < box.width; ++x) {
      *kept++ = row[x];
      *kept++ = row[x + toLastPhase];
    }
    for (int x = 0; x < box.width; x += lanes) store(row + x, max(load(row + x), load(row + x + toLastPhase)));
  }
}

} // namespace

int solveByPricedRounds(const Movement& movement, Tile start, Points mp, Levels& levels,
                        std::vector<std::int32_t>& phaseLevels, Scratch& scratch, Deadline& deadline) {
  // If the plain rounds know all the rules, they declined a long or winding range, which a queue does better.
  if (!pricedRoundsRules.covers(movement.ruleSet()) || plainRoundsRules.covers(movement.ruleSet())) return 0;
  const Movement walking = movement.without({Rule::passages});
  const Place place(walking, start, walking.reach(mp));
  if (place.reach > StepPrices::longestReach) return 0;
  StepPrices& prices = scratch.prices.pricesFor(walking, scaleFor(walking, mp));
  if (prices.isTooNew()) return 0;
  // It starts again whenever a price makes the scale finer.
  while (mp < UINT8_MAX * prices.scale() && !deadline.isOver()) {
    if (!prices.cover(clipped(around(start, place.reach), walking.grid()), walking, deadline)) continue;
    UnitPatch patch(prices, scratch.erased);
    if (walking.heedsOtherUnits() && !patch.addUnits(walking, start, place.reach, scratch.influence)) continue;
    levels.scale = prices.scale();
    levels.rest = mp % prices.scale();
    levels.inBytes = true;
    const RowWindow rows(place, static_cast<std::uint8_t>(mp / prices.scale() + 1), walking.phases(),
                         walking.firstPhase(), levels);
    const ReachedArea area = spread(rows, place, prices);
    locate(levels, place, area, area.left(), lanes * area.strips, rows.centre, rows.stride);
    if (rows.toLastPhase != 0) foldPhases(levels, rows.toLastPhase, phaseLevels);
    int count = rows.countReached(area);
    // A passage that the unit could take leads out of the window.
    movement.forLeapsFrom(levels.box, [&](Tile tile) { count = levels.leftOn(tile) > 0 ? 0 : count; });
    return count;
  }
  return 0;
}

} // namespace tilereach
