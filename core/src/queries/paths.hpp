// Reads a path backwards out of a search's table, and follows one forwards.
#pragma once

#include "rules/step_cost.hpp"

#include <limits>

namespace tilereach {

/// A path that grows from its end towards its start.
class PathTracer {
public:
  PathTracer(const Movement& movement, Tile end) : movement_(movement.overReachedTiles()), tiles_{end} {}

  int steps() const { return static_cast<int>(tiles_.size()) - 1; }

  /// Goes back until `isOrigin(tile)`, by the cheapest of the ways that leave the most MP. Of equal steps it takes
  /// the one straight on, else the first. `mpIn(state)` is the MP left, or -1. Returns false if no way leads back.
  template <class MpIn, class IsOrigin> bool extend(MpIn mpIn, IsOrigin isOrigin) {
    if (isOrigin(tiles_.back())) return true;
    Choice choice;
    for (int phase = 0; phase < movement_.phases(); ++phase) {
      const State end = movement_.stateOn(tiles_.back(), phase);
      const std::int64_t left = mpIn(end);
      if (left > choice.left) choice = {.left = left};
      if (left == choice.left && left >= 0) considerStepsInto(end, mpIn, choice);
    }
    while (choice.mpBefore >= 0) {
      const State state = choice.from;
      heading_ = choice.direction;
      tiles_.push_back(state.tile);
      if (isOrigin(state.tile)) return true;
      choice = {.left = choice.mpBefore};
      // No step can beat one that leaves just the right MP, and most ways run straight.
      if (heading_ != Step::leap) consider(movement_.stepInto(state, heading_), mpIn, choice);
      if (choice.mpBefore < 0) considerStepsInto(state, mpIn, choice);
    }
    return false;
  }

  /// The start first.
  Path finish() {
    std::reverse(tiles_.begin(), tiles_.end());
    return std::move(tiles_);
  }

private:
  /// The best step so far of those that leave `left`.
  struct Choice {
    std::int64_t left = -1;
    std::int64_t mpBefore = -1;
    /// Where a rule cuts the MP to 0, the ways still differ in this.
    std::int64_t uncut = std::numeric_limits<std::int64_t>::min();
    State from = {};
    int direction = 0;
  };

  template <class MpIn> void consider(const Step& step, MpIn mpIn, Choice& choice) const {
    const std::int64_t mp = mpIn(step.from);
    if (mp <= choice.left) return;
    const StepCost cost = movement_.costOf(step);
    const std::int64_t uncut = mp - cost.price;
    if (movement_.leftAfter(cost, mp) != choice.left) return;
    if (uncut > choice.uncut || (uncut == choice.uncut && step.direction == heading_)) {
      choice = {choice.left, mp, uncut, step.from, step.direction};
    }
  }

  template <class MpIn> void considerStepsInto(const State& state, MpIn mpIn, Choice& choice) const {
    movement_.forStepsInto(state, [&](const Step& step) { consider(step, mpIn, choice); });
  }

  Movement movement_;
  Path tiles_;
  int heading_ = -1;
};

/// The way to a tile in reach, by a range's table and, with two phases, its `phaseLevels`.
Path pathIn(const Levels& levels, std::span<const std::int32_t> phaseLevels, const Movement& movement, Tile start,
            Tile end);

/// Follows a path that is not empty, with `mp` in hand, as far as it is legal. It leaves `canStop` false.
Walk follow(const Movement& movement, std::span<const Tile> path, Points mp);

} // namespace tilereach
