#include "amendments.hpp"

#include "../movement/terms.hpp"

#include <bit>
#include <utility>

namespace tilereach {
namespace {

bool isCutShort(const Terms& terms) { return !terms.isLegal() || terms.halt != Obstacle::none; }

} // namespace

void Amendments::cutShort(std::uint8_t* price, int count, const Terms& terms) {
  const std::ptrdiff_t pitch = book_.pitch();
  const std::ptrdiff_t toTolls = terms.isLegal() ? 0 : book_.toTolls();
  Erased* end = end_;
  for (; count > 0; --count, price += pitch) {
    *end++ = {price, std::exchange(*price, PriceBook::shut)};
    if (toTolls != 0) *end++ = {price + toTolls, std::exchange(price[toTolls], PriceBook::shut)};
  }
  end_ = end;
}

[[gnu::noinline]] bool Amendments::reprice(const Movement& movement, State to) {
  cutShort(book_.rows()[to.tile.y] + to.tile.x, book_.sides() * movement.phases(), {Obstacle::blocked});
  bool isInScale = true;
  for (; to.phase < movement.phases(); ++to.phase) {
    movement.forStepsInto(to, [&](const Step& step) {
      isInScale = isInScale && book_.write(book_.priceOf(step), movement.termsOf(step), movement);
    });
  }
  return isInScale;
}

bool Amendments::addUnits(Movement movement, Tile start, int reach) {
  const Crowd crowd(movement, start, reach, scratch_.crowd);
  const int lines = book_.sides() * movement.phases();
  const std::size_t most = crowd.marked().size() * 2 * lines;
  if (scratch_.erased.size() < most) scratch_.erased.resize(most);
  first_ = end_ = scratch_.erased.data();
  const Grid& grid = movement.grid();
  const Box box = clipped(around(start, reach), grid);
  for (State to : crowd.marked()) {
    if (!box.contains(to.tile)) continue;
    const Terms entering = movement.termsOfEntering({}, to, movement.features());
    if (entering.isLegal() && (crowd.influenceOn(to.cell) & repriced) != 0) {
      if (!reprice(movement, to)) return false;
      continue;
    }
    if (isCutShort(entering)) {
      cutShort(book_.rows()[to.tile.y] + to.tile.x, lines, entering);
      continue;
    }
    // What is left is the rules of steps within zones.
    unsigned sides = 0;
    for (int side = 0; const Tile offset : grid.directions(to.tile))
      sides |= unsigned{(crowd.influenceOn(to.cell + movement.layout().offsetOf(offset)) & inZone) != 0} << side++;
    for (; sides != 0; sides &= sides - 1) {
      for (to.phase = 0; to.phase < movement.phases(); ++to.phase) {
        const Step step = movement.stepInto(to, std::countr_zero(sides) ^ 1);
        const Terms terms = movement.amongUnits({}, step, movement.features());
        if (isCutShort(terms)) cutShort(book_.priceOf(step), 1, terms);
      }
    }
  }
  return true;
}

} // namespace tilereach
