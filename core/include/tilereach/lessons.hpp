// The classic methods step by step, for teaching. They obey the board's rules.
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
  /// The waiting tile with the most MP makes its offers next, so none makes them twice.
  dijkstra,
};

enum class Outcome : std::uint8_t { recorded, notBetter, refused };

/// One look at a tile. The first of a trace puts the unit's MP on its own tile.
struct Visit {
  Tile from;
  Tile to;
  Outcome outcome = Outcome::recorded;
  /// The MP on offer; 0 if the step was refused.
  Points offer = 0;
  /// The round, the depth of the scan, or how many tiles have left the queue.
  int stage = 0;
};

struct Trace {
  std::vector<Visit> visits;
  /// False if it was cut at `traceLimit`. If true, each tile's best recorded offer is the range's own value.
  bool complete = true;
};

inline constexpr int traceLimit = 100'000;

/// How a classic method would fill the table of `range`.
Trace trace(const Range& range, Method method);

/// What a method does at one moment. The first four are its visits.
enum class Act : std::uint8_t {
  record,
  offerNoBetter,
  findTooDear,
  findBarred,
  skipOffMap,
  /// The scan does not step straight back.
  skipWayBack,
  /// The scan has tried each step out of `from`, and returns to `to`.
  goBack,
  takeFromQueue,
  /// The tile has had a better offer since it joined the queue.
  dropFromQueue,
};

struct Moment {
  Act act = Act::record;
  Tile from;
  Tile to;
  /// The MP on `from`.
  Points held = 0;
  /// What the step costs, if it is legal.
  Points price = 0;
  /// The MP on offer, and what `to` had until now. Each is -1 where there is none.
  Points offer = -1;
  Points before = -1;
  int stage = 0;
};

/// A trace with what happens between its visits.
struct Story {
  std::vector<Moment> moments;
  bool complete = true;
  /// Above 1 under a rule that remembers the way, such as second diagonals. One table cannot show that.
  int valuesPerTile = 1;
};

Story storyOf(const Range& range, Method method);

} // namespace tilereach
