// Tells, with no search, whether any way leads round a gap.
#pragma once

#include "queries/gaps.hpp"

namespace tilereach {

/// The biconnected components of the legal steps, by Hopcroft and Tarjan's method, with each gap as one node.
class Loops {
public:
  Loops(const Movement& movement, const WalkGraph& graph, const Gaps& gaps);

  /// Every way between two ends of a gap passes the gap if this differs for them.
  int through(Cell inGap, Cell end) const { return loopOf_[std::max(orderOf_[inGap], orderOf_[end])]; }

private:
  /// For each cell, its node's number in the order of a depth-first walk, from 1.
  std::vector<int> orderOf_;
  /// For each node, the component of the step by which the walk came to it.
  std::vector<int> loopOf_;
};

} // namespace tilereach
