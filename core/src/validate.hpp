// Checks input against sense and limits. Errors name the field as the scene's JSON spells it.
#pragma once

#include "board_data.hpp"

#include <tilereach/range.hpp>

namespace tilereach {

/// Everything but the units.
std::optional<Error> validateMap(const Scene& scene);

/// One unit on its own; `board` gives the map and the classes.
std::optional<Error> validateUnit(const BoardData& board, const Unit& unit, int index);

std::optional<Error> validateChange(const BoardData& board, const TileChange& change, int index);

inline bool isValidMp(Points mp) { return mp >= 0 && mp <= limits::mp; }

/// Says what is wrong with a query that is not valid.
Error queryError(const Board& board, int unit, const WhatIf& whatIf);

/// Inline, because the shortest queries take only a few times as long as this.
inline bool isValidQuery(const Board& board, int unit, const WhatIf& whatIf) {
  const BoardData& data = board.data();
  return static_cast<std::size_t>(unit) < data.unitCosts.size() && isValidMp(whatIf.mp.value_or(0)) &&
         (!whatIf.at ||
          (data.grid.contains(*whatIf.at) && (data.unitCosts.size() == 1 || board.isFreeFor(unit, *whatIf.at))));
}

inline std::optional<Error> validateQuery(const Board& board, int unit, const WhatIf& whatIf = {}) {
  if (isValidQuery(board, unit, whatIf)) return {};
  return queryError(board, unit, whatIf);
}

Error unknownClass(std::string_view field, std::string_view name);
Error sharedTile(std::string_view field, int other, Tile tile);

/// For example "units[3].mp".
std::string fieldOf(std::string_view list, int index, std::string_view member = {});

} // namespace tilereach
