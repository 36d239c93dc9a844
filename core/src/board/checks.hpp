// Checks units, changes and queries against a board.
#pragma once

#include "board/board_data.hpp"
#include "scene/validate.hpp"

#include <tilereach/range.hpp>

namespace tilereach {

/// Each unit on its own.
std::optional<Error> validateUnits(const Ground& ground, std::span<const Unit> units);

/// That no two units overlap.
std::optional<Error> validatePlaces(const Grid& grid, const Army& army);

std::optional<Error> validateChange(const Ground& ground, const TileChange& change, int index);

std::optional<Error> validateGoals(const Grid& grid, std::span<const Tile> goals);

inline bool isValidMp(Points mp) { return mp >= 0 && mp <= limits::mp; }

/// Whether a unit of the board could be put on a tile: on the map, and on no other unit.
inline bool isValidPlace(const BoardData& board, int unit, Tile tile) {
  const Grid& grid = board.ground->grid;
  const Body body{tile, board.army.traits(unit).size};
  return grid.contains(tile) && (body.size == 1 || body.liesOn(grid)) &&
         (board.army.size() == 1 || !board.army.findOverlap(grid, body, unit));
}

/// Says what is wrong with a place that is not valid.
Error placeError(const BoardData& board, int unit, Tile tile, std::string_view field);

/// Says what is wrong with a query that is not valid.
Error queryError(const Board& board, int unit, const WhatIf& whatIf);

/// Inline, because the shortest queries take only a few times as long as this.
inline std::optional<Error> validateQuery(const Board& board, int unit, const WhatIf& whatIf = {}) {
  const BoardData& data = board.data();
  if (data.army.has(unit) && isValidMp(whatIf.mp.value_or(0)) && (!whatIf.at || isValidPlace(data, unit, *whatIf.at)))
    return {};
  return queryError(board, unit, whatIf);
}

} // namespace tilereach
