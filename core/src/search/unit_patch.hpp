// What other units do to the steps near a mover, written into the step prices for the time of one query.
#pragma once

#include "search/influence_map.hpp"
#include "search/step_prices.hpp"

namespace tilereach {

class UnitPatch {
public:
  /// A byte of the prices as it was.
  struct Erased {
    std::uint8_t* place;
    std::uint8_t value;
  };

  /// It keeps the old bytes in `erased`, and puts them back at its end.
  UnitPatch(StepPrices& prices, std::vector<Erased>& erased) : prices_(prices), erased_(erased) {}
  UnitPatch(const UnitPatch&) = delete;
  UnitPatch& operator=(const UnitPatch&) = delete;
  ~UnitPatch() {
    for (; end_ != first_; --end_) *end_[-1].place = end_[-1].value;
  }

  /// Call it once, with the prices covering `reach` round `start`. Returns false if the prices' scale changed.
  bool addUnits(Movement movement, Tile start, int reach, InfluenceMap::Buffers& buffers);

private:
  /// Shuts `count` lines of a tile from `price` on, if `cost` forbids their steps or ends the move.
  void cutShort(std::uint8_t* price, int count, const StepCost& cost);

  StepPrices& prices_;
  std::vector<Erased>& erased_;
  Erased* first_ = nullptr;
  Erased* end_ = nullptr;
};

} // namespace tilereach
