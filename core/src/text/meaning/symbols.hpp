// A map's kinds of cell, and what is known of each so far.
#pragma once

#include "text/cut/rows.hpp"
#include "text/keys.hpp"
#include "text/vocabulary.hpp"

#include <algorithm>

namespace tilereach::text {

/// Where a symbol's meaning came from.
enum class Evidence : std::uint8_t { none, legend, name, shape };

/// One distinct key of the map.
struct Symbol : CellKey {
  const char* firstSeen = nullptr;
  int count = 0;
  bool isMarker = false;
  std::string name = {};
  Category category = Category::unknown;
  /// Set if the text states the cost.
  std::optional<Cost> statedCost = {};
  Evidence evidence = Evidence::none;
  Cost cost = points(1);

  bool isZero() const { return number && number->isZero(); }
  bool isNegative() const { return number && number->isNegative; }
  /// Whether it is known yet to be passable or impassable.
  bool isDecided() const { return statedCost || (category != Category::unknown && category != Category::rough); }
  bool isWall() const { return statedCost ? !*statedCost : category == Category::wall; }
};

struct SymbolMap {
  Grid grid;
  /// An index into `symbols` for each tile, row by row.
  std::vector<std::uint16_t> tiles;
  std::vector<Symbol> symbols;
  /// Whether some cells were Tiled's flipped ids, and have become plain ones.
  bool hasFlippedTiles = false;
  /// Whether its walls are in a layer of their own, so that its numbers are only pictures.
  bool hasWallLayer = false;

  /// Null if the map has no such key.
  Symbol* find(std::string_view key);
  Symbol* findZero();

  template <class Test> bool any(Test test) const { return std::any_of(symbols.begin(), symbols.end(), test); }

  /// Calls `visit` with the index of each of a tile's four neighbours on the map.
  template <class Visit> void forNeighbours(int tile, Visit visit) const {
    const int x = tile % grid.width;
    if (x > 0) visit(tile - 1);
    if (x + 1 < grid.width) visit(tile + 1);
    if (tile >= grid.width) visit(tile - grid.width);
    if (tile + grid.width < std::ssize(tiles)) visit(tile + grid.width);
  }

  bool isOnBorder(int tile) const {
    const int x = tile % grid.width;
    return x == 0 || x + 1 == grid.width || tile < grid.width || tile + grid.width >= std::ssize(tiles);
  }
};

/// Leaves a fault in `rows` if a cell is no key, or there are too many.
SymbolMap symbolsOf(CellRows& rows);

/// A connected group of tiles.
struct Area {
  int size = 0;
  bool touchesBorder = false;
};

struct Areas {
  /// An index into `list` for each tile, or -1.
  std::vector<int> of;
  std::vector<Area> list;
};

/// The areas that the tiles of some symbols make. `isIn` has a flag for each symbol.
Areas areasOf(const SymbolMap& map, const std::vector<std::uint8_t>& isIn);

} // namespace tilereach::text
