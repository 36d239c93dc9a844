// Changes single cells of a user's text, and leaves the rest as it was typed.
#include "text/keys.hpp"
#include "text/parse_map.hpp"

#include <algorithm>
#include <map>

namespace tilereach {
namespace text {
namespace {

class Rewriter {
public:
  Rewriter(std::string_view original, FoundMaps& found, const ParsedMap& parsed, const Scene& scene)
      : original_(original), source_(found.source), rows_(found.chosen().rows), parsed_(parsed), scene_(scene),
        isQuoted_(found.isInCode && rows_.separator == 0), wasMarked_(scene.tiles.size()) {
    for (const Unit& unit : parsed.scene.units) wasMarked_[tileAt(unit.at)] = parsed.marked;
    for (std::size_t cell = 0; cell < rows_.cells.size(); ++cell) {
      const std::size_t tile = tileOf(cell);
      if (wasMarked_[tile]) marker_ = rows_.cells[cell];
      if (!wasMarked_[tile]) firstCells_.try_emplace(keyOf(parsed.scene, tile), static_cast<int>(cell));
    }
  }

  std::string written(bool marksUnits) {
    const std::vector<bool> isMarked = marks(marksUnits);
    text_.clear();
    place_ = {};
    widths_ = rows_.widths;
    for (std::size_t cell = 0; cell < rows_.cells.size(); ++cell) {
      const std::size_t tile = tileOf(cell);
      const bool isSame =
          isMarked[tile] ? wasMarked_[tile] : !wasMarked_[tile] && keyOf(scene_, tile) == keyOf(parsed_.scene, tile);
      if (!isSame) replace(cell, isMarked[tile] ? std::string(marker_) : spelling(keyOf(scene_, tile)));
    }
    return text_ + std::string(original_.substr(place_.byte));
  }

private:
  static std::string_view keyOf(const Scene& scene, std::size_t tile) { return scene.terrain[scene.tiles[tile]].key; }

  std::size_t tileAt(Tile tile) const { return static_cast<std::size_t>(tile.y) * scene_.grid.width + tile.x; }

  std::size_t tileOf(std::size_t cell) const {
    return parsed_.reading.swap ? cell % rows_.width * rows_.height() + cell / rows_.width : cell;
  }

  /// A marker replaces its cell, so a unit gets one only on the terrain that is assumed under markers.
  std::vector<bool> marks(bool marksUnits) const {
    std::vector<bool> isMarked(scene_.tiles.size());
    if (!parsed_.marked || !marksUnits) return isMarked;
    const std::string_view ground = keyOf(parsed_.scene, tileAt(parsed_.scene.units[0].at));
    std::size_t left = parsed_.scene.units.size();
    // Those that have not moved come first.
    for (const bool hasStayed : {true, false}) {
      for (const Unit& unit : scene_.units) {
        const std::size_t tile = tileAt(unit.at);
        if (left == 0 || wasMarked_[tile] != hasStayed || keyOf(scene_, tile) != ground) continue;
        isMarked[tile] = true;
        --left;
      }
    }
    return isMarked;
  }

  /// As the text writes the key elsewhere, if it does.
  std::string spelling(std::string_view key) const {
    const auto first = firstCells_.find(key);
    const std::string_view cell = first == firstCells_.end() ? key : rows_.cells[first->second];
    if (cell.empty() || key == " ") return rows_.separator == 0 || rows_.separator == ' ' || cell == " " ? " " : "";
    if (isQuoted_ && isListed(cell, "\\ \" '")) return '\\' + std::string(cell);
    // A spreadsheet would run a key such as "=1+1".
    const bool isFormula = rows_.separator != 0 && cell.size() > 1 && isOneOf(cell[0], "=+-@") && !readNumber(cell);
    return isFormula && first == firstCells_.end() ? escaped(key) : std::string(cell);
  }

  void replace(std::size_t cell, const std::string& spelt) {
    const std::string_view old = rows_.cells[cell];
    const Source::Place begin = source_.advance(place_, source_.offsetOf(old.data()));
    text_ += original_.substr(place_.byte, begin.byte - place_.byte);
    place_ = source_.advance(begin, source_.offsetOf(endOf(old)));
    // Pad a short row as far as the cell.
    const auto x = static_cast<int>(cell % rows_.width);
    for (int& width = widths_[cell / rows_.width]; width <= x; ++width) {
      if (rows_.separator != 0) text_ += rows_.separator;
      if (width < x && (rows_.separator == 0 || rows_.separator == ' ')) text_ += ' ';
    }
    text_ += spelt;
  }

  std::string_view original_;
  const Source& source_;
  const CellRows& rows_;
  const ParsedMap& parsed_;
  const Scene& scene_;
  /// Whether the cells are characters in a string.
  bool isQuoted_;
  std::vector<bool> wasMarked_;
  std::string_view marker_;
  /// For each key, the index of the first cell that has it.
  std::map<std::string_view, int> firstCells_;
  /// The new text, as far as `place_` in the old.
  std::string text_;
  Source::Place place_;
  /// How many cells each row has in the new text.
  std::vector<int> widths_;
};

} // namespace

} // namespace text

std::optional<std::string> rewriteMap(std::string_view text, const Scene& scene, const Reading& reading) {
  text::FoundMaps found(text, reading);
  const Result<ParsedMap> parsed = text::parse(found);
  if (!parsed || parsed->scene.grid.width != scene.grid.width || parsed->scene.tiles.size() != scene.tiles.size())
    return {};
  text::Rewriter rewriter(text, found, *parsed, scene);
  for (const bool marksUnits : {true, false}) {
    std::string written = rewriter.written(marksUnits);
    const Result<ParsedMap> again = parseMap(written, reading);
    if (again && text::hasSameKeys(again->scene, scene)) return written;
  }
  return {};
}

} // namespace tilereach
