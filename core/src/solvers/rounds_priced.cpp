// The rounds under any rule that prices a step by where it begins and ends. Each side of a tile has its own price in a
// `PriceBook`, so a round is max(self, each neighbour - the price from it). Steps that leave 0 MP lead nowhere, so they
// all wait for one last round.
#include "amendments.hpp"
#include "rows.hpp"
#include "solvers.hpp"
#include "strip.hpp"

#include <bit>

namespace tilereach {
namespace {

using namespace rounds;

/// Named one by one, so that a new rule is not claimed by joining a set.
constexpr Features handled{Feature::blockers,      Feature::passCost,       Feature::zonesStop,
                           Feature::zonesForbid,   Feature::zonesSlide,     Feature::anyLeft,
                           Feature::dearDiagonals, Feature::guardedCorners, Feature::secondDiagonal,
                           Feature::terrainStops,  Feature::heightLimits,   Feature::climbCost,
                           Feature::largeBody,     Feature::edges,          Feature::walls,
                           Feature::edgesStop,     Feature::passages};

/// The prices of one round, at the unit's tile.
struct Tariff {
  std::uint8_t* const* rows;
  std::ptrdiff_t offset;
  std::ptrdiff_t pitch;
  /// No step leaves a higher level.
  std::uint8_t cap;
};

template <int sides, int phases>
[[gnu::flatten]] Bytes sweep(const Rows& rows, const Tariff& tariff, const Front& front, int column) {
  using Phases = std::array<Row, phases>;
  const std::ptrdiff_t stride = rows.stride;
  const std::ptrdiff_t toLastPhase = rows.toLastPhase;
  const std::ptrdiff_t offset = tariff.offset + column;
  const std::ptrdiff_t pitch = tariff.pitch;
  const Bytes cap = filled(tariff.cap);
  const auto phasesAt = [=](const std::uint8_t* levels) {
    Phases all;
    unrolled<phases>([&](auto phase) { all[phase] = rowAt(levels + phase * toLastPhase); });
    return all;
  };
  std::uint8_t* levels = rows.levels + front.top * stride + column;
  Bytes changed = filled(0);
  Phases up = phasesAt(levels - stride);
  Phases here = phasesAt(levels);
  for (auto row = tariff.rows + front.top, last = tariff.rows + front.bottom; row <= last; ++row, levels += stride) {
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

/// With four ways, the chessboard rounds do a third of the work.
[[gnu::flatten, gnu::noinline]] Front spreadOnStrip(const Rows& shared, const Tariff tariff, int reach) {
  const Rows rows = shared;
  strip::PlaneOf<std::array<Bytes, 4>> prices;
  for (std::ptrdiff_t row = -reach; row <= reach; ++row) {
    auto* const both = &prices[strip::middle + 2 * row];
    if (row < rows.top || row > rows.bottom) {
      fillVectors(reinterpret_cast<std::uint8_t*>(both), 2 * sizeof *both, filled(PriceBook::shut));
      continue;
    }
    unrolled<4>([&, first = tariff.rows[row] + tariff.offset](auto side) {
      const Bytes left = load(first + side * tariff.pitch - lanes);
      const Bytes right = load(first + side * tariff.pitch);
      both[0][side] = evenLanes(left, right);
      both[1][side] = oddLanes(left, right);
    });
  }
  strip::Plane plane;
  strip::spread(plane, *rows.levels, reach, [&](std::ptrdiff_t at, Bytes up, Bytes down, Bytes left, Bytes right) {
    return max(max(lessOrZero(up, prices[at][0]), lessOrZero(down, prices[at][1])),
               max(lessOrZero(left, prices[at][2]), lessOrZero(right, prices[at][3])));
  });
  // The front ends a row past the last in reach, which a step that leaves 0 MP may still enter.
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

Front spread(const Rows& rows, const Place& place, const PriceBook& book) {
  const auto play = book.sides() == 4 ? sweep<4, 1> : rows.toLastPhase == 0 ? sweep<8, 1> : sweep<8, 2>;
  Tariff tariff{book.rows() + place.start.y, place.start.x, book.pitch(), 255};
  const auto playPaid = [&](bool /*isAlone*/, const Front& part, int column) {
    return play(rows, tariff, part, column);
  };
  const bool fitsStrip = book.sides() == 4 && place.reach > nearReach && place.reach <= stripReach;
  const Front front = fitsStrip ? spreadOnStrip(rows, tariff, place.reach) : rows.spread(place.reach, playPaid);
  tariff.offset += book.toTolls();
  tariff.cap = 1;
  for (int column = front.left(); book.toTolls() != 0 && column < -front.left(); column += lanes)
    play(rows, tariff, front, column);
  return front;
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
                        std::vector<std::int32_t>& phaseLevels, Effort& effort) {
  // What the plain rounds leave of their own rules is better off in a queue.
  if (!handled.covers(movement.features()) || handledByTile.covers(movement.features())) return 0;
  const Movement walking = movement.without({Feature::passages});
  const Place place(walking, start, walking.reach(mp));
  if (place.reach > PriceBook::longestReach) return 0;
  thread_local Amendments::Scratch scratch;
  PriceBook& book = PriceBook::of(walking, mp);
  if (book.isTooNew()) return 0;
  while (mp < UINT8_MAX * book.scale() && !effort.isOver()) {
    if (!book.cover(clipped(around(start, place.reach), walking.grid()), walking, effort)) continue;
    Amendments amendments(book, scratch);
    if (walking.hasCrowd() && !amendments.addUnits(walking, start, place.reach)) continue;
    levels.scale = book.scale();
    levels.rest = mp % book.scale();
    levels.inBytes = true;
    const Rows rows(place, static_cast<std::uint8_t>(mp / book.scale() + 1), walking.phases(), levels);
    const Front front = spread(rows, place, book);
    locate(levels, place, front, front.left(), lanes * front.strips, rows.centre, rows.stride);
    if (rows.toLastPhase != 0) foldPhases(levels, rows.toLastPhase, phaseLevels);
    int count = rows.countReached(front);
    // A passage that the unit could take leads out of the window.
    movement.forLeapsFrom(levels.box, [&](Tile tile) { count = levels.leftOn(tile) > 0 ? 0 : count; });
    return count;
  }
  return 0;
}

} // namespace tilereach
