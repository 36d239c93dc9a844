// Decides what each kind of cell costs, and where the units stand.
#pragma once

#include "text/find/find_maps.hpp"
#include "text/meaning/symbols.hpp"

namespace tilereach::text {

/// Names and prices the symbols, from the strongest evidence down: what the text says, the cells' own names, the map's
/// shape. It records its choices and any classes in `parsed`, and adds notices and any fault to the chosen map's rows.
void interpretSymbols(const FoundMaps& found, SymbolMap& map, ParsedMap& parsed);

/// Marks the symbols that stand for units, with a notice.
void findMarkers(const FoundMaps& found, SymbolMap& map);

/// In a level with armies, water and pits that have no price nearly always stop a unit on foot. A river does if it
/// has a bridge, and so does a letter that is as likely water as wall.
void barDeepGround(SymbolMap& map);

/// What most units stand on is ground. What fills the whole border while they all stand elsewhere is the outside.
void readStandings(const FoundMaps& found, SymbolMap& map);

/// The classes of the text's tables of costs by class. The symbols get the costs of the class that goes on foot.
std::vector<UnitClass> readClassCosts(const Data& data, SymbolMap& map);

struct Layer {
  /// Empty if the map has no layer of walls.
  std::string_view name = {};
  /// For each of the map's cells.
  std::vector<bool> isWall = {};
  /// Set if it is a list of places.
  std::optional<Frame> frame = {};
};

Layer findWallLayer(const FoundMaps& found);

/// Puts the layer's walls on a map that is already priced, with a notice.
void addWallLayer(const Layer& layer, SymbolMap& map, CellRows& rows);

GridKind gridKindOf(const FoundMaps& found);

/// Where to put the unit if the map has no marker: on a tile named as the start, or else nearest the centre in the
/// largest area that it can cross with `mp`. Empty if no tile can be entered.
std::optional<Tile> startTile(const SymbolMap& map, Points mp, bool mayUseNames);

} // namespace tilereach::text
