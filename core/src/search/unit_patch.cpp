#include "search/unit_patch.hpp"

#include "rules/step_cost.hpp"

#include <bit>
#include <utility>

namespace tilereach {
namespace {

bool isCutShort(const StepCost& cost) { return !cost.isLegal() || cost.halt != Obstacle::none; }

} // namespace

void UnitPatch::cutShort(std::uint8_t* price, int count, const StepCost& cost) {
  const std::ptrdiff_t pitch = prices_.pitch();
  const std::ptrdiff_t toLeastMp = cost.isLegal() ? 0 : prices_.toLeastMp();
  Erased* end = end_;
  for (; count > 0; --count, price += pitch) {
    *end++ = {price, std::exchange(*price, StepPrices::shut)};
    if (toLeastMp != 0) *end++ = {price + toLeastMp, std::exchange(price[toLeastMp], StepPrices::shut)};
  }
  end_ = end;
}

bool UnitPatch::addUnits(Movement movement, Tile start, int reach, InfluenceMap::Buffers& buffers) {
  const InfluenceMap influence(movement, start, reach, buffers);
  const int lines = prices_.sides() * movement.phases();
  const std::size_t most = influence.marked().size() * 2 * lines;
  if (erased_.size() < most) erased_.resize(most);
  first_ = end_ = erased_.data();
  const Grid& grid = movement.grid();
  const Box box = clipped(around(start, reach), grid);
  for (State to : influence.marked()) {
    if (!box.contains(to.tile)) continue;
    const StepCost entering = movement.withUnitsOnTile({}, to, movement.ruleSet());
    if (entering.isLegal() && (influence.influenceOn(to.cell) & repriced) != 0) {
      // Shutting the lines first notes their old bytes.
      cutShort(prices_.rows()[to.tile.y] + to.tile.x, lines, {Obstacle::blocked});
      if (!prices_.priceStepsInto(to.tile, movement)) return false;
      continue;
    }
    if (isCutShort(entering)) {
      cutShort(prices_.rows()[to.tile.y] + to.tile.x, lines, entering);
      continue;
    }
    // What is left is the rules of steps within zones.
    unsigned sides = 0;
    for (int side = 0; const Tile offset : grid.directions(to.tile))
      sides |= unsigned{(influence.influenceOn(to.cell + movement.layout().offsetOf(offset)) & inZone) != 0} << side++;
    for (; sides != 0; sides &= sides - 1) {
      for (to.phase = 0; to.phase < movement.phases(); ++to.phase) {
        const Step step = movement.stepInto(to, std::countr_zero(sides) ^ 1);
        const StepCost cost = movement.withOtherUnits({}, step, movement.ruleSet());
        if (isCutShort(cost)) cutShort(prices_.priceOf(step), 1, cost);
      }
    }
  }
  return true;
}

} // namespace tilereach
