// The turns of one unit over the whole map.
#pragma once

#include "rules/movement.hpp"

#include <tilereach/overlays.hpp>

namespace tilereach {

/// `findTurns`, for a movement of one of the board's units.
Result<Table<std::int32_t>> turnsOf(const Board& board, const Movement& movement, const Progress& progress = {});

} // namespace tilereach
