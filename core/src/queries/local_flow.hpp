// Maximum flow on a small part of the map, where each tile carries one path. It measures how wide a passage is.
#pragma once

#include "queries/walk_graph.hpp"

namespace tilereach {

/// Tiles are given by their `WalkGraph` index.
class LocalFlow {
public:
  LocalFlow(const WalkGraph& graph, const Grid& grid) : graph_(graph), grid_(grid), slotOf_(graph.size(), outside) {}

  /// Limits the flow to the tiles at most `margin` rows and columns from one of `tiles`.
  void selectAround(const std::vector<int>& tiles, int margin);
  int size() const { return static_cast<int>(tiles_.size()); }

  /// Counts, up to `most`, the paths from `from` to `to` that share no tile and avoid `closed`. By Menger's theorem
  /// that is also the size of the minimum cut.
  int countPaths(int from, int to, const std::vector<int>& closed, int most);

  /// The tiles on the paths that were last counted, without their ends, in ascending order.
  std::vector<int> tilesOnPaths() const;

private:
  static constexpr int outside = -1;
  static constexpr int unused = -1;
  static constexpr int blocked = -2;

  bool augment(int from, int to);

  const WalkGraph& graph_;
  Grid grid_;
  std::vector<int> tiles_;
  /// For each tile of the map, its slot (its index in `tiles_`), or `outside`.
  std::vector<int> slotOf_;
  /// For each slot, the previous slot on the path through it, or `unused` or `blocked`.
  std::vector<int> previous_;
};

} // namespace tilereach
