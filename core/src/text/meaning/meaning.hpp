// Decides what each kind of cell costs, and where the units stand.
#pragma once

#include "text/find/find_maps.hpp"
#include "text/meaning/symbols.hpp"

namespace tilereach::text {

/// Names and prices the symbols, from the strongest evidence down: what the text says, the cells' own names, the map's
/// shape. It adds a notice for each guess, records its choices in `reading`, and leaves any fault in the rows.
void giveMeaning(const FoundMaps& found, SymbolMap& map, Reading& reading);

/// Where a unit that no marker places stands: on a tile that is named as the start, or else nearest the centre in the
/// largest area that it can walk about in with `mp`. Empty if no tile can be entered.
std::optional<Tile> startTile(const SymbolMap& map, Points mp, bool mayUseNames);

} // namespace tilereach::text
