// Checks units, changes and queries against a board.
#pragma once

#include "board/board_data.hpp"
#include "scene/validate.hpp"

#include <tilereach/range.hpp>

namespace tilereach {

/// Where a query's unit sets out from and with how many MP, if not as on the board.
struct Start {
  std::optional<Tile> at = {};
  std::optional<Points> mp = {};
};

/// What an error calls a unit. Most checks pass, so the text is made only when it is needed.
struct UnitName {
  int index = 0;
  /// In place of "units[index]".
  std::string_view field = {};

  std::string text(std::string_view member = {}) const;
};

/// A unit on its own.
std::optional<Error> validateFields(const Ground& ground, const Unit& unit, UnitName name);

/// That a unit of the army overlaps none of the first `others`.
std::optional<Error> validatePlace(const Grid& grid, const Army& army, UnitName name, int others);

/// That the first unit of the army with this one's id, if any, has its index.
std::optional<Error> validateId(const Army& army, const Unit& unit, UnitName name);

std::optional<Error> validateChange(const Ground& ground, const TileChange& change, int index);

std::optional<Error> validateGoals(const Grid& grid, std::span<const Tile> goals);

inline bool isValidMp(Points mp) { return mp >= 0 && mp <= limits::mp; }

/// Whether a unit of the board could be put on a tile: on the map, and on no other unit.
inline bool isValidPlace(const BoardData& board, int unit, Tile tile) {
  const Grid& grid = board.ground->grid;
  const Body body{tile, board.army.traits(unit).size()};
  return grid.contains(tile) && (body.size == 1 || body.liesOn(grid)) &&
         (board.army.size() == 1 || !board.army.findOverlap(grid, body, unit));
}

/// Says what is wrong with a place that is not valid.
Error placeError(const BoardData& board, int unit, Tile tile, std::string_view field);

/// Says what is wrong with a query that is not valid.
Error queryError(const Board& board, int unit, const Start& start);

/// Inline, because the shortest queries take only a few times as long as this.
inline std::optional<Error> validateQuery(const Board& board, int unit, const Start& start = {}) {
  const BoardData& data = board.data();
  if (data.army.has(unit) && isValidMp(start.mp.value_or(0)) && (!start.at || isValidPlace(data, unit, *start.at)))
    return {};
  return queryError(board, unit, start);
}

} // namespace tilereach
