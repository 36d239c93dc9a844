// The classic methods step by step, and a classic slip, for teaching. They obey the board's rules.
#pragma once

#include "range.hpp"

#include <cstdint>
#include <vector>

namespace tilereach {

enum class Method : std::uint8_t {
  /// Every reached tile makes its neighbours an offer, until a round changes nothing.
  rounds,
  /// Record a better value and go deeper, else turn back.
  scan,
};

enum class Outcome : std::uint8_t { recorded, notBetter, refused };

/// One look at a tile. The first of a trace puts the unit's MP on its own tile.
struct Visit {
  Tile from;
  Tile to;
  Outcome outcome = Outcome::recorded;
  /// The MP on offer; 0 if the step was refused.
  Points offer = 0;
  /// The round, or the depth of the scan.
  int stage = 0;
};

struct Trace {
  std::vector<Visit> visits;
  /// False if it was cut at `traceLimit`. If true, the recorded offers end in the range's own table.
  bool complete = true;
};

inline constexpr int traceLimit = 100'000;

/// How a classic method would fill the table of `range`.
Trace trace(const Range& range, Method method);

/// The path found by stepping back from `target` to the highest neighbour (ties: up, down, left, right),
/// start first; empty out of reach. Under some rules it is illegal or too dear, which `walk` shows.
Path highestNeighbourPath(const Range& range, Tile target);

/// The wrong table of a solver that pays for the tile it leaves. Only its values have a meaning.
Range payingForTileLeft(const Range& range);

} // namespace tilereach
