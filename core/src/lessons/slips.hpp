// Two wrong answers that learners' code gives, which the page shows beside the right ones.
#pragma once

#include <tilereach/range.hpp>

namespace tilereach {

/// The path found by stepping back from `target` to the neighbour with the most MP left (ties: up, down, left, right),
/// start first. Empty if `target` is out of reach. Under some rules it is illegal or costs too much.
Path highestNeighbourPath(const Range& range, Tile target);

/// The range from a solver that pays for the tile it leaves, not the one it enters. Only the MP values are valid.
Range payingForTileLeft(const Range& range);

} // namespace tilereach
