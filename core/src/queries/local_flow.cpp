// Counts disjoint paths by Ford and Fulkerson's method.
#include "queries/local_flow.hpp"

#include "support/sorting.hpp"

#include <algorithm>

namespace tilereach {

void LocalFlow::selectAround(const std::vector<int>& tiles, int margin) {
  for (const int tile : tiles_) slotOf_[tile] = outside;
  tiles_.clear();
  for (const int middle : tiles) {
    forTilesIn(clipped(around(graph_.tileOf(middle), margin), grid_), [this](Tile tile) {
      int& slot = slotOf_[graph_.indexOf(tile)];
      if (slot != outside) return;
      slot = size();
      tiles_.push_back(graph_.indexOf(tile));
    });
  }
}

/// Adds one augmenting path, if there is one. Slot s is split into an entry node 2s and an exit node 2s + 1, so that
/// only one path can use it. The new path may run backwards along an old one, which reroutes that one.
bool LocalFlow::augment(int from, int to) {
  std::vector<int> cameFrom(2 * tiles_.size(), unused);
  std::vector<int> queue;
  const auto enter = [&](int node, int last) {
    if (cameFrom[node] != unused) return;
    cameFrom[node] = last;
    queue.push_back(node);
  };
  enter(2 * from, 2 * from);
  for (std::size_t next = 0; next < queue.size() && cameFrom[2 * to] == unused; ++next) {
    const int node = queue[next];
    const int slot = node / 2;
    if (node % 2 == 0) {
      enter(2 * (previous_[slot] == unused ? slot : previous_[slot]) + 1, node);
      continue;
    }
    if (previous_[slot] != unused) enter(2 * slot, node);
    graph_.forNeighbours(tiles_[slot], [&](int tile) {
      if (slotOf_[tile] != outside && previous_[slotOf_[tile]] != blocked) enter(2 * slotOf_[tile], node);
    });
  }
  if (cameFrom[2 * to] == unused) return false;
  for (int node = cameFrom[2 * to]; node != 2 * from; node = cameFrom[node]) {
    if (node % 2 == 0) previous_[node / 2] = cameFrom[node] == node + 1 ? unused : cameFrom[node] / 2;
  }
  return true;
}

int LocalFlow::countPaths(int from, int to, const std::vector<int>& closed, int most) {
  if (slotOf_[from] == outside || slotOf_[to] == outside) return 0;
  previous_.assign(tiles_.size(), unused);
  for (const int tile : closed) previous_[slotOf_[tile]] = blocked;
  int paths = 0;
  while (paths < most && augment(slotOf_[from], slotOf_[to])) ++paths;
  return paths;
}

std::vector<int> LocalFlow::tilesOnPaths() const {
  std::vector<int> used;
  for (int slot = 0; slot < size(); ++slot) {
    if (previous_[slot] >= 0) used.push_back(tiles_[slot]);
  }
  sortAll(used);
  return used;
}

} // namespace tilereach
