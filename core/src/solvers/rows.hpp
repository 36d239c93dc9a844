// A window of levels in plain rows, and how the rounds spread over it. What a step costs is for the caller's sweep.
#pragma once

#include "rounds.hpp"

namespace tilereach::rounds {

/// Sixteen tiles with each one's neighbour to the left and to the right.
struct Row {
  Bytes left;
  Bytes middle;
  Bytes right;
  /// The better of the two, which serves three rows.
  Bytes beside;
};

/// A strip that `isAlone` has only zeros beside it.
template <bool isAlone = false> Row rowAt(const std::uint8_t* plane) {
  // Loads one byte off would be shorter, but they stall on the stores of the round before.
  const Bytes middle = load(plane);
  const Bytes left = leftNeighbours(isAlone ? filled(0) : load(plane - lanes), middle);
  const Bytes right = rightNeighbours(middle, isAlone ? filled(0) : load(plane + lanes));
  return {left, middle, right, max(left, right)};
}

/// Rows of 16-column strips, with a strip of zeros between rows and a row of them above and below. The unit is in the
/// middle. With two phases, each has a plane.
struct Rows {
  /// Clears the table, and puts the unit on it.
  Rows(const Place& place, std::uint8_t startLevel, int phases, Levels& table)
      : strips(place.reach / halfStrip + 1), top(place.top), bottom(place.bottom),
        stride(std::ptrdiff_t{lanes} * (strips + 1)), size((place.rows() + 2) * stride + lanes),
        centre((1 - top) * stride + lanes + std::ptrdiff_t{halfStrip} * strips), toLastPhase((phases - 1) * size),
        levels(atLeast(table.bytes, phases * size) + centre) {
    fillVectors(levels - centre, phases * size, filled(0));
    storeInMiddle(levels, startLevel);
  }

  /// The better of the phases.
  Bytes bestAt(std::ptrdiff_t at) const { return max(load(levels + at), load(levels + at + toLastPhase)); }

  bool isReached(const Front& front, int row) const {
    Bytes seen = filled(0);
    for (int column = front.left(); column < -front.left(); column += lanes)
      seen = seen | bestAt(row * stride + column);
    return any(seen);
  }

  /// Runs the rounds until nothing changes or every path of `reach` steps has been followed.
  /// `sweep(isAlone, front, column)` plays one round down one strip, and returns the lanes that changed.
  template <class Sweep> [[gnu::always_inline]] Front spread(int reach, Sweep sweep) const {
    Front front;
    int round = 1;
    // Near the unit it is cheaper to take in a row than to ask whether it is needed.
    for (; round <= std::min(reach, nearReach); ++round) {
      front = {std::max(-round, top), std::min(round, bottom)};
      if (!any(sweep(std::true_type(), front, -halfStrip))) return front;
    }
    front.strips = std::min(2, strips);
    for (; round <= reach; ++round) {
      front.top -= int{front.top > top && isReached(front, front.top)};
      front.bottom += int{front.bottom < bottom && isReached(front, front.bottom)};
      Bytes firstStrip = filled(0);
      Bytes lastStrip = filled(0);
      Bytes changed = filled(0);
      for (int column = front.left(); column < -front.left(); column += lanes) {
        lastStrip = sweep(std::false_type(), front, column);
        if (column == front.left()) firstStrip = lastStrip;
        changed = changed | lastStrip;
      }
      if (!any(changed)) break;
      front.strips += int{front.strips < strips && (firstStrip[0] | lastStrip[lanes - 1]) != 0};
    }
    return front;
  }

  int countReached(const Front& front) const {
    int count = 0;
    for (int column = front.left(); column < -front.left(); column += lanes) {
      Bytes counts = filled(0);
      for (int row = front.top; row <= front.bottom; ++row)
        counts = counts + min(load(levels + row * stride + column), filled(1));
      count += sumOfLanes(counts);
    }
    return count;
  }

  int strips;
  int top;
  int bottom;
  std::ptrdiff_t stride;
  /// Of one plane.
  std::ptrdiff_t size;
  std::ptrdiff_t centre;
  std::ptrdiff_t toLastPhase;
  /// At the unit's tile.
  std::uint8_t* levels;
};

} // namespace tilereach::rounds
