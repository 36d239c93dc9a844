// Tells, with no search, whether any way leads round a gap.
#pragma once

#include <tilereach/analysis.hpp>

#include "queries/walk_graph.hpp"

namespace tilereach {

/// The biconnected components of the legal steps, by Hopcroft and Tarjan's method, with each gap as one node.
class Loops {
public:
  /// `chokeOf` has 0 for each tile, or 1 more than its index in `chokes`.
  Loops(const Movement& movement, const WalkGraph& graph, std::span<const ChokePoint> chokes, std::span<const int> chokeOf);

  /// Every way between two ends of a gap passes the gap if this differs for them.
  int through(int inGap, int end) const { return loopOf_[std::max(orderOf_[inGap], orderOf_[end])]; }

private:
  /// For each tile, its node's number in the order of a depth-first walk, from 1.
  std::vector<int> orderOf_;
  /// For each node, the component of the step by which the walk came to it.
  std::vector<int> loopOf_;
};

} // namespace tilereach
