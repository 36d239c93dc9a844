// Finds the biconnected components without recursion.
#include "queries/loops.hpp"

namespace tilereach {

Loops::Loops(const Movement& movement, const WalkGraph& graph, const Gaps& gaps)
    : orderOf_(graph.size()), loopOf_(graph.size()) {
  // For each node, the one that the walk came from, and the earliest that a step from it or from below it leads to.
  std::vector<int> parent(graph.size());
  std::vector<int>& earliest = loopOf_;
  std::vector<Cell> stack;
  int node = 0;
  // In a depth-first walk, a new node's numbered neighbours are all above it, and the last of them is its parent.
  const auto meet = [&](Cell cell) {
    const int other = orderOf_[cell];
    if (other == 0) stack.push_back(cell);
    if (other == 0 || other == node) return;
    parent[node] = std::max(parent[node], other);
    earliest[node] = std::min(earliest[node], other);
  };
  for (const Cell start : gaps.nextOf) {
    if (start != 0) stack.push_back(start);
    while (!stack.empty()) {
      Cell cell = stack.back();
      stack.pop_back();
      if (orderOf_[cell] != 0) continue;
      ++node;
      earliest[node] = node;
      for (; cell != 0 && orderOf_[cell] == 0; cell = gaps.nextOf[cell]) {
        orderOf_[cell] = node;
        for (const Cell next : graph.legalNeighbours(cell)) meet(next);
        if (!movement.uses(Rule::passages)) continue;
        for (const Passage passage : movement.ground().edges->passagesOut(cell)) meet(passage.far);
        for (const Passage passage : movement.ground().edges->passagesInto(cell)) meet(passage.far);
      }
    }
  }
  for (int below = node; below > 0; --below)
    earliest[parent[below]] = std::min(earliest[parent[below]], earliest[below]);
  // Each node's component takes the place of its `earliest`.
  for (int below = 1; below <= node; ++below)
    loopOf_[below] = earliest[below] < parent[below] ? loopOf_[parent[below]] : below;
}

} // namespace tilereach
