// Finds the easy steps, and the open ground that they make.
#include "queries/walk_graph.hpp"

#include "support/sorting.hpp"

namespace tilereach {
namespace {

/// A step is a barrier if it costs this many times as much as plain ground.
constexpr std::int64_t barrierSteps = 4;

/// What the cheapest tenth of the unit's tiles cost at most. A few roads then do not make a barrier of all else.
Points plainCost(const Movement& movement, Points mp) {
  std::vector<Points> costs;
  forTilesIn(movement.grid().box(), [&](Tile tile) {
    const Points cost = movement.costs().byTerrain[movement.terrainIds()[movement.layout().cellOf(tile)]];
    if (cost != CostTable::impassable && movement.leftAfter({.price = cost}, mp) >= 0) costs.push_back(cost);
  });
  sortAll(costs);
  return costs.empty() ? mp : costs[costs.size() / 10];
}

} // namespace

WalkGraph::WalkGraph(const Movement& movement, Points mp)
    : grid_(movement.grid()), easy_(areaOf(grid_.box())), legal_(easy_.size()), isNearBarrier_(easy_.size()) {
  const std::int64_t barrier = barrierSteps * plainCost(movement, mp);
  TileFlags easyOut(easy_.size());
  TileFlags easyIn(easy_.size());
  TileFlags legal(easy_.size());
  for (int place = 0; place < size(); ++place) {
    const State state = movement.stateOn(tileOf(place));
    if (!movement.canBeIn(state)) continue;
    for (int direction = 0; const Tile offset : grid_.directions(state.tile)) {
      const StepCost cost = movement.costOf({state, movement.stateOn(state.tile + offset), direction});
      const int next = place + indexOf(offset);
      const int out = 1 << direction;
      const int back = 1 << (direction++ ^ 1);
      if (!cost.isLegal()) continue;
      legal[place] |= out;
      legal[next] |= back;
      if (cost.price >= barrier || cost.halt != Obstacle::none || movement.leftAfter(cost, mp) < 0) continue;
      easyOut[place] |= out;
      easyIn[next] |= back;
    }
  }
  for (int place = 0; place < size(); ++place) {
    if (legal[place] == 0) continue;
    const int easy = easyOut[place] & easyIn[place];
    const Body body = movement.bodyAt(tileOf(place));
    for (const int tile : tilesAround(place, 0, body.size - 1)) {
      int within = 0;
      for (int bit = 1; const Tile offset : grid_.directions(tileOf(tile))) {
        if (body.covers(grid_, tileOf(tile) + offset)) within |= bit;
        bit <<= 1;
      }
      legal_[tile] |= legal[place] | within;
      if (easy != 0) easy_[tile] |= easy | within;
    }
  }
  for (int tile = 0; tile < size(); ++tile) {
    const Neighbours all = neighbours(tile);
    if (all.count == std::ssize(grid_.directions({}))) continue;
    isNearBarrier_[tile] = 1;
    for (const int next : all) isNearBarrier_[next] = 1;
  }
}

Neighbours WalkGraph::along(int tile, int directions) const {
  Neighbours found;
  for (const Tile offset : grid_.directions(tileOf(tile))) {
    if ((directions & 1) != 0) found.tiles[found.count++] = tile + indexOf(offset);
    directions >>= 1;
  }
  return found;
}

const std::vector<int>& WalkGraph::tilesAround(int tile, int before, int after) const {
  const Tile middle = tileOf(tile);
  if (isOfHexes()) before = after = std::max(before, after);
  around_.clear();
  for (int y = middle.y - before; y <= middle.y + after; ++y) {
    for (int x = middle.x - before; x <= middle.x + after; ++x) {
      if (grid_.contains({x, y}) && (!isOfHexes() || grid_.distance(middle, {x, y}) <= after)) around_.push_back(indexOf({x, y}));
    }
  }
  return around_;
}

void WalkGraph::flagBlock(Tile corner, int side, int across, int down, TileFlags& flags) const {
  std::array<int, 25> block;
  int count = 0;
  for (int row = 1; row <= side; ++row, corner = corner + grid_.directions(corner)[down]) {
    Tile tile = corner;
    for (int column = 1; column <= side; ++column, tile = tile + grid_.directions(tile)[across]) {
      const int needed = int{column < side} << across | int{row < side} << down;
      if ((easy_[indexOf(tile)] & needed) != needed) return;
      block[count++] = indexOf(tile);
    }
  }
  while (count > 0) flags[block[--count]] = 1;
}

TileFlags WalkGraph::openGround(int side) const {
  TileFlags flags(easy_.size());
  for (int tile = 0; tile < size(); ++tile) {
    flagBlock(tileOf(tile), side, 0, 2, flags);
    for (int across = 0; isOfHexes() && across < 4; across += 2) flagBlock(tileOf(tile), side, across, 4, flags);
  }
  return flags;
}

} // namespace tilereach
