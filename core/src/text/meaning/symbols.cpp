// Lists a map's distinct cells, and flood-fills the areas that they form.
#include "text/meaning/symbols.hpp"

#include "scene/messages.hpp"

#include <algorithm>
#include <map>

namespace tilereach::text {
namespace {

/// Tiled's CSV export writes a flipped tile as a 32-bit number with some of its top four bits set.
std::optional<std::int64_t> flippedTileId(const Decimal& number) {
  if (number.whole.size() < 9 || number.whole.size() > 10 || !number.fraction.empty()) return {};
  std::int64_t value = 0;
  for (const char digit : number.whole) value = value * 10 + (digit - '0');
  constexpr std::int64_t idBits = 0x0FFFFFFF;
  const std::int64_t id = (number.isNegative ? -value : value) & idBits;
  if (value <= idBits || value > 0xFFFFFFFF || id > 0xFFFF) return {};
  return id;
}

Result<int> symbolFor(std::string_view cell, const CellRows& rows, SymbolMap& map, std::map<std::string, int>& byKey) {
  Result<CellKey> read = keyOf(cell, rows.separator);
  if (!read) return read.error();
  const auto id = read->number && rows.options->numbers != Numbers::costs ? flippedTileId(*read->number) : std::nullopt;
  if (id) {
    map.hasFlippedTiles = true;
    read = keyOf(std::to_string(*id), 0);
  }
  const auto [entry, isNew] = byKey.try_emplace(read->key, static_cast<int>(map.symbols.size()));
  if (isNew) map.symbols.push_back({*std::move(read), cell.data()});
  // Up to two symbols may turn out to be unit markers, which do not count as terrains.
  if (map.symbols.size() > limits::terrains + 2) return tooManyTerrains();
  return entry->second;
}

} // namespace

Symbol* SymbolMap::find(std::string_view key) {
  const auto found = std::find_if(symbols.begin(), symbols.end(), [=](const Symbol& one) { return one.key == key; });
  return found == symbols.end() ? nullptr : &*found;
}

Symbol* SymbolMap::findZero() {
  const auto found = std::find_if(symbols.begin(), symbols.end(), [](const Symbol& one) { return one.isZero(); });
  return found == symbols.end() ? nullptr : &*found;
}

SymbolMap symbolsOf(CellRows& rows) {
  const bool swaps = rows.options->swap;
  SymbolMap map{{GridKind::square, swaps ? rows.height() : rows.width, swaps ? rows.width : rows.height()}, {}, {}};
  std::map<std::string, int> byKey;
  std::map<std::string_view, int> byCell;
  std::vector<int> byByte(256, -1);
  map.tiles.resize(rows.cells.size());
  const std::string_view* cell = rows.cells.data();
  for (std::size_t y = 0, height = rows.height(), width = rows.width; y < height; ++y) {
    for (std::size_t x = 0; x < width; ++x, ++cell) {
      int& symbol = cell->size() == 1 ? byByte[static_cast<unsigned char>(cell->front())]
                                      : byCell.try_emplace(*cell, -1).first->second;
      if (symbol < 0) {
        const Result<int> made = symbolFor(*cell, rows, map, byKey);
        if (!made) {
          rows.fail(cell->data(), made.error());
          return map;
        }
        symbol = *made;
      }
      ++map.symbols[symbol].count;
      map.tiles[swaps ? x * height + y : y * width + x] = static_cast<std::uint16_t>(symbol);
    }
  }
  return map;
}

Areas areasOf(const SymbolMap& map, const std::vector<std::uint8_t>& isIn) {
  Areas areas{std::vector<int>(map.tiles.size(), -1), {}};
  std::vector<int> waiting;
  const auto enter = [&](int tile) {
    if (areas.of[tile] >= 0 || isIn[map.tiles[tile]] == 0) return;
    areas.of[tile] = static_cast<int>(areas.list.size());
    waiting.push_back(tile);
  };
  for (int first = 0; first < std::ssize(map.tiles); ++first) {
    Area area;
    for (enter(first); !waiting.empty(); ++area.size) {
      const int tile = waiting.back();
      waiting.pop_back();
      area.touchesBorder = area.touchesBorder || map.isOnBorder(tile);
      map.forNeighbours(tile, enter);
    }
    if (area.size > 0) areas.list.push_back(area);
  }
  return areas;
}

} // namespace tilereach::text
