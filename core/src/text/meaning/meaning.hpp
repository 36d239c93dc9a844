// Decides what each kind of cell costs, and where the units stand.
#pragma once

#include "text/find/find_maps.hpp"
#include "text/meaning/symbols.hpp"

namespace tilereach::text {

/// Names and prices the symbols, from the strongest evidence down: what the text says, the cells' own names, the map's
/// shape. It records its choices in `reading`, and adds notices and any fault to the chosen map's rows.
void interpretSymbols(const FoundMaps& found, SymbolMap& map, Reading& reading);

/// Where to put the unit if the map has no marker: on a tile named as the start, or else nearest the centre in the
/// largest area that it can cross with `mp`. Empty if no tile can be entered.
std::optional<Tile> startTile(const SymbolMap& map, Points mp, bool mayUseNames);

} // namespace tilereach::text
