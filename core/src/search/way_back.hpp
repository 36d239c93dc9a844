// Where this turn may end, if the unit is to be on a goal in a given number of turns. The search runs back from the
// goals, cheapest first. A dearer way may need fewer MP or turns, so a state can hold several. It is an A* search: a
// table of summed prices from the start keeps it close to the cheapest ways.
#pragma once

#include "search/turn_search.hpp"

namespace tilereach {

/// The least summed price from the start to each tile, read from a range that was solved with `budget`.
class PricesFromStart {
public:
  PricesFromStart(const Levels& levels, Points budget)
      : box_(levels.box), first_(levels.first), stride_(levels.stride),
        bytes_(levels.inBytes ? levels.bytes.data() : nullptr), words_(levels.words.data()), scale_(levels.scale),
        atLevelZero_(budget - levels.rest + levels.scale), beyond_(budget + 1) {}

  Box box() const { return box_; }

  /// Outside the range, it is only the least that the price can be.
  [[gnu::always_inline]] Points to(Tile tile) const {
    const auto x = static_cast<unsigned>(tile.x - box_.x);
    const auto y = static_cast<unsigned>(tile.y - box_.y);
    if (x >= static_cast<unsigned>(box_.width) || y >= static_cast<unsigned>(box_.height)) return beyond_;
    const std::size_t index = first_ + y * stride_ + x;
    return std::min(atLevelZero_ - scale_ * (bytes_ != nullptr ? bytes_[index] : std::max(words_[index], 0)), beyond_);
  }

private:
  Box box_;
  std::size_t first_;
  std::size_t stride_;
  const std::uint8_t* bytes_;
  const std::int32_t* words_;
  Points scale_;
  Points atLevelZero_;
  Points beyond_;
};

class WayBack {
public:
  /// The rest of a way, from a state on.
  struct Label {
    std::int64_t price;
    State state;
    /// The turn in which it is in that state, and the least MP that it must have there.
    int turn;
    Points need;
    /// The label before it with the same hash, plus 1.
    int sibling;
  };

  /// The planes are all zero between searches.
  struct Buffers {
    std::vector<Label> labels;
    /// By a hash of the cell: its last label, plus 1.
    std::vector<int> lastLabels;
    RadixHeap<std::int64_t> queue;
    /// By cell, whether the unit would overlap another there, and a list of those cells.
    std::vector<std::uint8_t> isHeld;
    std::vector<Cell> held;
  };

  /// `first` is the unit's range. `ahead` must have searched all the turns of the way. Without it, `prices` must reach
  /// as far as those turns can pay, and no step may cost more than the MP in hand.
  WayBack(const Movement& movement, const Levels& first, PricesFromStart prices, const TurnSearch* ahead,
          Buffers& buffers, Deadline& deadline);
  ~WayBack();
  WayBack(const WayBack&) = delete;
  WayBack& operator=(const WayBack&) = delete;

  /// Adds a goal if the unit can stop on it. No goal may be fewer turns away than `turns`, which is at least 2.
  void addGoal(Tile goal, int turns);

  struct Stop {
    Tile tile;
    /// Of the way from there to a goal.
    std::int64_t price;
  };

  /// The next tile on which this turn may end. It is empty once all that are left have a price above `mostPrice`.
  std::optional<Stop> next(std::int64_t mostPrice);

private:
  /// No way has a higher summed price by the end of a turn.
  std::int64_t mostPriceBy(int turn) const { return mpInHand_ + (turn - 1) * pricePerTurn_; }
  bool canStop(const State& state) const;
  void stepBack(const Label& label);
  /// `priceTo` is that from the start to `from`. With `endsTurn` the step is the last of the turn before.
  void addStep(const Label& label, const State& from, Points priceTo, StepCost cost, bool endsTurn);
  void add(const State& state, Points priceTo, int turn, Points need, std::int64_t price);

  Movement movement_;
  Tile start_;
  const Levels& first_;
  PricesFromStart prices_;
  const TurnSearch* ahead_;
  Buffers& buffers_;
  Deadline& deadline_;
  Points mp_;
  std::int64_t mpInHand_;
  std::int64_t pricePerTurn_;
  /// No tile of the unit's range has a higher summed price.
  Points dearestFirst_;
  unsigned hashMask_;
};

} // namespace tilereach
