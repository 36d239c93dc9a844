// Finds the open steps, and the open ground that they make.
#include "queries/walk_graph.hpp"

#include "rules/step_cost.hpp"

namespace tilereach {
namespace {

/// A step is a barrier if it takes a whole turn and costs at least this many of the cheapest steps.
constexpr int barrierSteps = 5;

} // namespace

WalkGraph::WalkGraph(const Movement& movement, Points mp) : grid_(movement.grid()), directions_(areaOf(grid_.box())) {
  const std::int64_t barrier = std::max(mp, barrierSteps * movement.cheapestStep());
  TileFlags outwards(directions_.size());
  forTilesIn(grid_.box(), [&](Tile tile) {
    movement.forStepsOut(movement.stateOn(tile), [&](const Step& step) {
      if (step.direction == Step::leap) return;
      const StepCost cost = movement.costOf(step);
      if (movement.leftAfter(cost, mp) >= 0 && cost.price < barrier) outwards[indexOf(tile)] |= 1 << step.direction;
    });
  });
  forTilesIn(grid_.box(), [&](Tile tile) {
    for (int direction = 0; const Tile offset : grid_.directions(tile)) {
      const bool leadsOut = (outwards[indexOf(tile)] >> direction & 1) != 0;
      if (leadsOut && (outwards[indexOf(tile + offset)] >> (direction ^ 1) & 1) != 0)
        directions_[indexOf(tile)] |= 1 << direction;
      ++direction;
    }
  });
}

bool WalkGraph::isOpenCentre(Tile middle) const {
  const Grid ringed = ringGrid();
  // On squares the straight steps decide, since a diagonal only cuts across two of them.
  const std::size_t sides = ringed.kind == GridKind::square8 ? 4 : 6;
  for (const Tile offset : ringed.directions(middle)) {
    const Tile tile = middle + offset;
    if (!grid_.contains(tile)) return false;
    for (int bit = 1; const Tile step : grid_.directions(tile).first(sides)) {
      if ((directions_[indexOf(tile)] & bit) == 0 && ringed.distance(middle, tile + step) <= 1) return false;
      bit <<= 1;
    }
  }
  return true;
}

TileFlags WalkGraph::openCentres() const {
  TileFlags flags(directions_.size());
  forTilesIn(grid_.box(), [&](Tile tile) { flags[indexOf(tile)] = isOpenCentre(tile) ? 1 : 0; });
  return flags;
}

TileFlags WalkGraph::byRing(const TileFlags& flags, bool needsAll) const {
  TileFlags changed = flags;
  forTilesIn(grid_.box(), [&](Tile tile) {
    for (const Tile offset : ringGrid().directions(tile)) {
      const bool isFlagged = grid_.contains(tile + offset) && flags[indexOf(tile + offset)] != 0;
      if (isFlagged != needsAll) changed[indexOf(tile)] = isFlagged ? 1 : 0;
    }
  });
  return changed;
}

} // namespace tilereach
