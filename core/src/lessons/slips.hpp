// Two wrong answers that learners' code gives, which the page shows beside the right ones.
#pragma once

#include <tilereach/range.hpp>

namespace tilereach {

/// The path found by stepping back from `target` to the highest neighbour (ties: up, down, left, right),
/// start first; empty out of reach. Under some rules it is illegal or too dear, which `walk` shows.
Path highestNeighbourPath(const Range& range, Tile target);

/// The wrong table of a solver that pays for the tile it leaves. Only its values have a meaning.
Range payingForTileLeft(const Range& range);

} // namespace tilereach
