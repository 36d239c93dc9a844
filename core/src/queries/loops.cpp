// Finds the biconnected components without recursion.
#include "queries/loops.hpp"

namespace tilereach {

Loops::Loops(const Movement& movement, const WalkGraph& graph, std::span<const ChokePoint> chokes, std::span<const int> chokeOf)
    : orderOf_(graph.size()), loopOf_(graph.size() + 1) {
  // For each node, the one that the walk came from, and the earliest that a step from it or from below it leads to.
  std::vector<int> parent(loopOf_.size());
  std::vector<int> earliest(loopOf_.size());
  std::vector<int> stack;
  int node = 0;
  // In a depth-first walk, a new node's numbered neighbours are all above it, and the last of them is its parent.
  const auto meet = [&](int tile) {
    const int other = orderOf_[tile];
    if (other == 0) stack.push_back(tile);
    if (other == 0 || other == node) return;
    parent[node] = std::max(parent[node], other);
    earliest[node] = std::min(earliest[node], other);
  };
  for (const ChokePoint& start : chokes) {
    for (stack.push_back(graph.indexOf(start.tiles[0])); !stack.empty();) {
      const int first = stack.back();
      stack.pop_back();
      if (orderOf_[first] != 0) continue;
      ++node;
      earliest[node] = node;
      const Tile alone = graph.tileOf(first);
      const auto tiles = chokeOf[first] != 0 ? std::span(chokes[chokeOf[first] - 1].tiles) : std::span(&alone, 1);
      for (const Tile tile : tiles) {
        orderOf_[graph.indexOf(tile)] = node;
        for (const int next : graph.legalNeighbours(graph.indexOf(tile))) meet(next);
        if (!movement.uses(Rule::passages)) continue;
        const Cell cell = movement.layout().cellOf(tile);
        const Edges& edges = *movement.ground().edges;
        for (const auto passages : {edges.passagesOut(cell), edges.passagesInto(cell)}) {
          for (const Passage passage : passages) meet(graph.indexOf(movement.layout().tileOf(passage.far)));
        }
      }
    }
  }
  for (int below = node; below > 0; --below)
    earliest[parent[below]] = std::min(earliest[parent[below]], earliest[below]);
  for (int below = 1; below <= node; ++below)
    loopOf_[below] = earliest[below] < parent[below] ? loopOf_[parent[below]] : below;
}

} // namespace tilereach
