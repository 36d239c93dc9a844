// The rules of a step that few scenes use: edges, large bodies and sliding zones.
#include "rules/step_cost.hpp"

namespace tilereach {

StepCost Movement::costOf(const Step& step) const { return costOf(step, ruleSet_); }

EdgePrice Movement::edgeOn(const Step& step) const {
  const Cell from = step.from.cell;
  const Cell to = step.to.cell;
  if (step.direction == Step::leap) return costs_->byEdge[ground_->edges->passageBetween(from, to)];
  const auto priceOf = [&](EdgeKindId kind) {
    EdgePrice price = costs_->byEdge[kind];
    price.bars = price.bars && uses(Rule::walls);
    return price;
  };
  const EdgeKindId ownKind = ground_->edgeKindOn(from, to, step.direction);
  const EdgePrice own = priceOf(ownKind);
  if (!isDiagonal(step.direction) || own.bars) return own;

  // The two ways round a diagonal: along the row first, or along the column.
  const int dx = step.to.tile.x - step.from.tile.x;
  const int alongRow = dx < 0 ? 2 : 3;
  const int alongColumn = step.to.tile.y < step.from.tile.y ? 0 : 1;
  int openWays = 0;
  EdgePrice round{.extra = INT32_MAX, .stops = true};
  for (const bool isRowFirst : {true, false}) {
    const Cell corner = isRowFirst ? from + dx : to - dx;
    const EdgePrice first = priceOf(ground_->edgeKindOn(from, corner, isRowFirst ? alongRow : alongColumn));
    const EdgePrice second = priceOf(ground_->edgeKindOn(corner, to, isRowFirst ? alongColumn : alongRow));
    if (first.bars || second.bars) continue;
    ++openWays;
    round.extra = std::min(round.extra, first.extra + second.extra);
    round.stops = round.stops && (first.stops || second.stops);
  }
  if (openWays < (uses(Rule::guardedCorners) ? 2 : 1)) return {.bars = true};
  return ownKind != 0 ? own : round;
}

StepCost Movement::costOfBodyStep(const Step& step) const {
  if (!isPassable(step.to.cell)) return {Obstacle::impassable};
  if (!hasRoomOn(step.to.tile)) return {Obstacle::noRoom};
  StepCost all;
  bodyAt(step.from.tile).forTiles(grid(), [&](Tile tile) {
    if (!all.isLegal()) return;
    const State from = stateOn(tile);
    const StepCost one =
        costOfTileStep({from, beside(from, grid().directions(tile)[step.direction]), step.direction}, ruleSet_);
    all = {one.obstacle, std::max(all.halt, one.halt), std::max(all.price, one.price)};
  });
  return all;
}

bool Movement::hasRoomOn(Tile place) const {
  const Body body = bodyAt(place);
  bool hasRoom = body.liesOn(grid());
  body.forTiles(grid(), [&](Tile tile) {
    hasRoom = hasRoom && isPassable(layout().cellOf(tile));
    if (!hasRoom || !uses(Rule::walls) || !ground_->edges) return;
    const Edges::Site& site = ground_->edges->at(layout().cellOf(tile));
    for (int direction = 0; site.twoWay >> direction != 0; ++direction) {
      const bool isWall = (site.twoWay >> direction & 1) != 0 && costs_->byEdge[site.out[direction]].bars;
      if (isWall && body.covers(grid(), tile + grid().directions(tile)[direction])) hasRoom = false;
    }
  });
  return hasRoom;
}

bool Movement::staysInOneZone(const Step& step) const {
  const Body before = bodyAt(step.from.tile);
  const Body after = bodyAt(step.to.tile);
  bool stays = false;
  army_->forUnitsIn(widened(after.box(grid()), 1), traits_->side(), [&](const Occupant& other) {
    stays = stays || (hasZoneAgainstMover(other) && before.distanceTo(grid(), other.body()) <= 1 &&
                      after.distanceTo(grid(), other.body()) <= 1);
  });
  return stays;
}

} // namespace tilereach
