// Step 3 of reading a map: cells become terrains with costs, and units.
#include <tilereach/map_text.hpp>

#include "../messages.hpp"
#include "characters.hpp"
#include "keys.hpp"
#include "rows.hpp"

#include <algorithm>
#include <map>

namespace tilereach {
namespace text {
namespace {

constexpr Points markerMp = points(9);

/// One distinct key of the map.
struct Symbol : CellKey {
  const char* firstSeen = nullptr;
  int count = 0;
  bool isMarker = false;
  Cost cost = points(1);
  std::uint16_t terrain = 0;
};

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

class MapBuilder {
public:
  MapBuilder(Rows& rows, const Reading& asked) : rows_(rows), asked_(asked) {
    map_.notices = std::move(rows.notices);
    map_.reading = {{}, {}, asked.swap, asked.title, asked.markers};
    map_.scene.grid = {GridKind::square, asked.swap ? rows.height() : rows.width,
                       asked.swap ? rows.width : rows.height()};
  }

  Result<ParsedMap> build() {
    if (auto error = collectSymbols()) return *error;
    if (rows_.isMovingAi) {
      priceMovingAi();
    } else {
      if (asked_.markers) findMarkers();
      if (auto error = priceNumbers()) return *error;
      noteSymbols();
    }
    if (auto error = fillScene()) return *error;
    return std::move(map_);
  }

private:
  Symbol* find(std::string_view key) {
    const auto found =
        std::find_if(symbols_.begin(), symbols_.end(), [=](const Symbol& symbol) { return symbol.key == key; });
    return found == symbols_.end() ? nullptr : &*found;
  }

  Result<int> symbolFor(std::string_view cell) {
    Result<CellKey> read = keyOf(cell, rows_.separator);
    if (!read) return read.error();
    const auto id = read->number && asked_.numbers != Numbers::costs ? flippedTileId(*read->number) : std::nullopt;
    if (id) {
      hasFlippedTiles_ = true;
      read = keyOf(std::to_string(*id), 0);
    }
    const auto [entry, isNew] = byKey_.try_emplace(read->key, static_cast<int>(symbols_.size()));
    if (isNew) symbols_.push_back({*std::move(read), cell.data()});
    // Two markers may yet turn out to be no terrain.
    if (symbols_.size() > limits::terrains + 2) return tooManyTerrains();
    return entry->second;
  }

  /// Fills the scene's tiles with indices into `symbols_`.
  std::optional<Error> collectSymbols() {
    std::map<std::string_view, int> byCell;
    std::vector<int> byByte(256, -1);
    map_.scene.tiles.resize(rows_.cells.size());
    const std::string_view* cell = rows_.cells.data();
    for (std::size_t y = 0, height = rows_.height(), width = rows_.width; y < height; ++y) {
      for (std::size_t x = 0; x < width; ++x, ++cell) {
        int& symbol = cell->size() == 1 ? byByte[static_cast<unsigned char>(cell->front())]
                                        : byCell.try_emplace(*cell, -1).first->second;
        if (symbol < 0) {
          const Result<int> made = symbolFor(*cell);
          if (!made) return rows_.source.locate(cell->data(), made.error());
          symbol = *made;
        }
        ++symbols_[symbol].count;
        map_.scene.tiles[asked_.swap ? x * height + y : y * width + x] = static_cast<std::uint16_t>(symbol);
      }
    }
    return {};
  }

  void priceMovingAi() {
    map_.scene.grid.kind = GridKind::square8;
    map_.scene.rules.diagonalCost = 141;
    for (Symbol& symbol : symbols_) {
      if (symbol.key != "." && symbol.key != "G" && symbol.key != "S") symbol.cost = {};
    }
  }

  void findMarkers() {
    const auto isB = [](const Symbol& symbol) { return !symbol.isEscaped && (symbol.key == "b" || symbol.key == "B"); };
    const bool hasOtherLetters = std::any_of(symbols_.begin(), symbols_.end(), [&](const Symbol& symbol) {
      return !isB(symbol) && std::any_of(symbol.key.begin(), symbol.key.end(), isAsciiLetter);
    });
    for (Symbol& symbol : symbols_) {
      symbol.isMarker = !hasOtherLetters && isB(symbol);
      map_.marked = map_.marked || symbol.isMarker;
    }
    for (const std::string_view key : {"b", "S", "@"}) {
      Symbol* symbol = find(key);
      if (!map_.marked && symbol && symbol->count == 1 && !symbol->isEscaped) map_.marked = symbol->isMarker = true;
    }
  }

  std::optional<Error> priceNumbers() {
    const Numbers numbers = asked_.numbers.value_or(hasFlippedTiles_ ? Numbers::ids : Numbers::costs);
    for (Symbol& symbol : symbols_) {
      if (symbol.key == "#") symbol.cost = {};
      if (!symbol.number) continue;
      map_.reading.numbers = numbers;
      if (numbers == Numbers::ids && !symbol.number->isNegative) continue;
      const Result<Cost> cost = costOf(*symbol.number);
      if (!cost) return rows_.source.locate(symbol.firstSeen, cost.error());
      symbol.cost = *cost;
    }
    if (map_.reading.numbers == Numbers::ids) {
      note("guess.ids", "Read the numbers as tile ids. Each costs 1 until you price it.");
    } else if (Symbol* zero = find("0")) {
      priceZero(*zero);
    }
    return {};
  }

  void priceZero(Symbol& zero) {
    Symbol* one = find("1");
    const bool isMaze = one && std::count_if(symbols_.begin(), symbols_.end(),
                                             [](const Symbol& symbol) { return !symbol.isMarker; }) == 2;
    map_.reading.zero = asked_.zero.value_or(isMaze ? Zero::floor : Zero::wall);
    if (map_.reading.zero == Zero::wall) return note("guess.zeroWall", "Read 0 as a wall.");
    zero.cost = points(1);
    if (!isMaze) return note("guess.zeroFloor", "Read 0 as floor that costs 1.");
    one->cost = {};
    note("guess.maze", "Read 0 as floor and 1 as a wall.");
  }

  void noteSymbols() {
    std::string keys;
    for (const Symbol& symbol : symbols_) {
      if (symbol.number || symbol.isMarker || symbol.key == "." || symbol.key == "#") continue;
      (keys += keys.empty() ? "" : " ") += symbol.key == " " ? "\" \"" : excerpt(symbol.key);
    }
    if (keys.empty()) return;
    map_.notices.push_back(
        notice("guess.symbols", "These became terrains that cost 1: {keys}", {{"keys", excerpt(keys)}}));
  }

  /// The terrain of cost 1 under the markers. It is added if the map has none.
  std::uint16_t groundTerrain() {
    for (const std::string_view key : {"1", ".", "0", " "}) {
      const Symbol* symbol = find(key);
      if (symbol && symbol->cost == points(1)) return symbol->terrain;
    }
    map_.scene.terrain.push_back(
        {map_.reading.numbers == Numbers::costs || map_.scene.terrain.empty() ? "1" : ".", points(1)});
    return static_cast<std::uint16_t>(map_.scene.terrain.size() - 1);
  }

  std::optional<Error> fillScene() {
    Scene& scene = map_.scene;
    for (Symbol& symbol : symbols_) {
      symbol.terrain = static_cast<std::uint16_t>(scene.terrain.size());
      if (!symbol.isMarker) scene.terrain.push_back({symbol.key, symbol.cost});
    }
    const std::uint16_t ground = map_.marked ? groundTerrain() : 0;
    if (scene.terrain.size() > limits::terrains)
      return rows_.source.locate(symbols_.back().firstSeen, tooManyTerrains());
    for (int index = 0; std::uint16_t& tile : scene.tiles) {
      const Symbol& symbol = symbols_[tile];
      if (symbol.isMarker) scene.units.push_back({{index % scene.grid.width, index / scene.grid.width}, markerMp});
      if (scene.units.size() > limits::units) return rows_.source.locate(symbol.firstSeen, tooManyUnits());
      tile = symbol.isMarker ? ground : symbol.terrain;
      ++index;
    }
    if (!map_.marked) scene.units.push_back({centralTile(scene), markerMp});
    return {};
  }

  void note(const char* code, std::string_view wording) { map_.notices.push_back(notice(code, wording)); }

  Rows& rows_;
  const Reading& asked_;
  ParsedMap map_;
  std::vector<Symbol> symbols_;
  std::map<std::string, int> byKey_;
  bool hasFlippedTiles_ = false;
};

} // namespace
} // namespace text

Result<ParsedMap> parseMap(std::string_view text, const Reading& reading) {
  text::Source source(text);
  text::Rows rows(source);
  if (auto error = text::readRows(rows, reading.title)) return *error;
  return text::MapBuilder(rows, reading).build();
}

Result<Cells> parseCells(std::string_view text) {
  text::Source source(text);
  text::Rows rows(source);
  if (auto error = text::readRows(rows, true)) return *error;
  Cells cells{rows.width, {}};
  for (const std::string_view cell : rows.cells) {
    const auto number = text::readNumber(cell);
    cells.texts.push_back(number ? number->key() : std::string(cell));
  }
  return cells;
}

} // namespace tilereach
