// What a board holds.
#pragma once

#include "board/army.hpp"

#include <tilereach/board.hpp>

namespace tilereach {

struct BoardData {
  std::shared_ptr<const Ground> ground;
  Army army;
  double timeLimit = limits::seconds;
};

/// The board with its units in these places, which are not checked. `Army::gone` stands for a removed unit.
Board withPlaces(const Board& board, std::span<const Tile> places);

} // namespace tilereach
