// Finds the easy steps, and the open ground that they make.
#include "queries/walk_graph.hpp"

#include "support/sorting.hpp"

namespace tilereach {
namespace {

/// A step is a barrier if it costs this many times as much as plain ground.
constexpr std::int64_t barrierSteps = 4;

/// What the cheapest tenth of the passable tiles cost at most. A few roads then do not make a barrier of all else.
Points plainCost(const Movement& movement, Points mp) {
  std::vector<Points> costs;
  for (const TerrainId terrain : std::span(movement.terrainIds(), movement.layout().size())) {
    const Points cost = movement.costs().byTerrain[terrain];
    if (cost != CostTable::impassable && cost <= mp) costs.push_back(cost);
  }
  sortAll(costs);
  return costs.empty() ? mp : costs[costs.size() / 10];
}

} // namespace

WalkGraph::WalkGraph(const Movement& movement, Points mp)
    : grid_(movement.grid()), layout_(movement.layout()), size_(static_cast<int>(layout_.size())),
      isOfHexes_(grid_.kind > GridKind::square8), easy_(size_), legal_(size_), isNearBarrier_(size_) {
  const std::int64_t barrier = barrierSteps * plainCost(movement, mp);
  // For each place, a byte of directions for each of these: easy to go, easy to come from, and legal either way.
  std::vector<int> steps(size_);
  constexpr int easyOut = 1;
  constexpr int easyIn = 1 << 8;
  constexpr int legal = 1 << 16;
  for (Cell place = layout_.cellOf({}); place < size_; ++place) {
    const State from{layout_.tileOf(place), place};
    if (!movement.canBeIn(from)) continue;
    for (int direction = 0; const Tile offset : grid_.directions(from.tile)) {
      const State to{from.tile + offset, place + layout_.offsetOf(offset)};
      if (const StepCost cost = movement.costOf({from, to, direction}); cost.isLegal()) {
        const bool isEasy = cost.price < barrier && cost.halt == Obstacle::none && movement.leastMpFor(cost) <= mp;
        steps[place] |= (isEasy ? legal | easyOut : legal) << direction;
        steps[to.cell] |= (isEasy ? legal | easyIn : legal) << (direction ^ 1);
      }
      ++direction;
    }
  }
  for (Cell place = 0; place < size_; ++place) {
    if (steps[place] == 0) continue;
    const int easy = steps[place] & steps[place] / easyIn & 255;
    const Body body = movement.bodyAt(layout_.tileOf(place));
    for (const Cell cell : tilesAround(place, 0, body.size - 1)) {
      const Tile tile = layout_.tileOf(cell);
      int within = 0;
      for (int bit = 1; const Tile offset : grid_.directions(tile)) {
        if (body.covers(grid_, tile + offset)) within |= bit;
        bit <<= 1;
      }
      legal_[cell] |= steps[place] / legal | within;
      if (easy != 0) easy_[cell] |= easy | within;
    }
  }
  const int all = isOfHexes_ ? 63 : grid_.kind == GridKind::square ? 15 : 255;
  for (Cell cell = 0; cell < size_; ++cell) {
    for (const Cell next : along(cell, easy_[cell] == all ? 0 : easy_[cell]))
      isNearBarrier_[cell] = isNearBarrier_[next] = 1;
  }
}

Neighbours WalkGraph::along(Cell cell, int directions) const {
  Neighbours found;
  if (directions == 0) return found;
  for (const Tile* offset = grid_.directions(layout_.tileOf(cell)).data(); directions != 0;
       directions >>= 1, ++offset) {
    if ((directions & 1) != 0) found.cells[found.count++] = cell + layout_.offsetOf(*offset);
  }
  return found;
}

const std::vector<Cell>& WalkGraph::tilesAround(Cell cell, int before, int after) const {
  const Tile middle = layout_.tileOf(cell);
  if (isOfHexes_) before = after = std::max(before, after);
  around_.clear();
  forTilesIn({middle.x - before, middle.y - before, before + after + 1, before + after + 1}, [&](Tile tile) {
    if (grid_.contains(tile) && (!isOfHexes_ || Body{middle, after + 1}.distanceTo(grid_, {tile}) == 0))
      around_.push_back(layout_.cellOf(tile));
  });
  return around_;
}

void WalkGraph::flagBlock(Cell corner, int side, int across, int down, CellFlags& flags) const {
  std::array<Cell, 25> block;
  block[0] = corner;
  const auto step = [&](int from, int to, int direction) {
    const Neighbours next = along(block[from], easy_[block[from]] & 1 << direction);
    if (next.count != 0) block[to] = next.cells[0];
    return next.count != 0;
  };
  for (int index = 1; index < side * side; ++index) {
    if (index % side != 0 && !step(index - 1, index, across)) return;
    if (index >= side && !step(index - side, index, down)) return;
  }
  for (int index = 0; index < side * side; ++index) flags[block[index]] = 1;
}

CellFlags WalkGraph::openGround(int side) const {
  CellFlags flags(size_);
  for (Cell cell = 0; cell < size_; ++cell) {
    // The pairs of directions 0 and 2, then on hexes 2 and 4, and 4 and 0.
    for (int across = 0; across < (isOfHexes_ ? 6 : 2); across += 2)
      flagBlock(cell, side, across, (across + 2) % 6, flags);
  }
  return flags;
}

} // namespace tilereach
