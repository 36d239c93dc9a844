// Writes a map in the plainest format that reads back the same. Each format is tried on the parser, so that no parsing
// rule is repeated here.
#include <tilereach/map_text.hpp>

#include "text/characters.hpp"
#include "text/cost_lines.hpp"
#include "text/keys.hpp"
#include "text/parse_map.hpp"

#include <algorithm>

namespace tilereach {
namespace {

/// One way to write the rows.
struct Format {
  /// The text for each terrain.
  std::vector<std::string> cells;
  /// 0 for no separator.
  char separator = ',';
};

struct Written {
  std::string text;
  /// Whether it reads back to the same costs, as well as the same keys.
  bool keepsCosts = false;
};

/// Whether a key can stand between commas as it is, if cells may have these `signs`.
bool isPlain(const std::string& key, const char* signs) {
  const auto number = text::readNumber(key);
  if (number) return number->key() == key && costOf(*number);
  if (key == "." || key == "#" || key == " ") return true;
  const auto isAllowed = [=](char c) {
    return !text::isAscii(c) || text::isAsciiLetter(c) || text::isDigit(c) || text::isOneOf(c, " _") ||
           text::isOneOf(c, signs);
  };
  const bool isMarker = key == "b" || key == "B" || key == "S";
  // A spreadsheet would run a key such as "=1+1".
  return !key.empty() && !isMarker && !text::isOneOf(key[0], "=+-@") && text::trimmed(key) == key &&
         text::keyOf(key, ',') && std::all_of(key.begin(), key.end(), isAllowed);
}

bool hasSameCosts(const Scene& read, const Scene& scene) {
  return std::equal(read.tiles.begin(), read.tiles.end(), scene.tiles.begin(), scene.tiles.end(),
                    [&](int its, int own) { return read.terrain[its].cost == scene.terrain[own].cost; });
}

class Writer {
public:
  Writer(const Scene& scene, bool statesCosts)
      : scene_(scene), statesCosts_(statesCosts), isUsed_(scene.terrain.size()) {
    for (const std::uint16_t terrain : scene.tiles) isUsed_[terrain] = true;
  }

  Written plainest() const {
    const std::vector<Format> formats = formatsToTry();
    for (const std::string_view ground : {"1", ".", "0", " "}) {
      const std::vector<bool> marks = marksOn(ground);
      if (std::find(marks.begin(), marks.end(), true) == marks.end()) continue;
      if (auto found = writtenIfReadable(formats.front(), marks)) return *std::move(found);
    }
    const std::vector<bool> noMarks(scene_.tiles.size());
    for (const Format& format : formats) {
      if (auto found = writtenIfReadable(format, noMarks)) return *std::move(found);
    }
    return {written(formatWith(text::escaped), noMarks)};
  }

private:
  template <class Spell> Format formatWith(Spell spell, char separator = ',') const {
    Format format{{}, separator};
    for (const Terrain& terrain : scene_.terrain)
      format.cells.push_back(isUsed_[format.cells.size()] ? spell(terrain.key) : std::string());
    return format;
  }

  /// The most readable first.
  std::vector<Format> formatsToTry() const {
    const auto withSigns = [this](const char* signs) {
      return formatWith([=](const std::string& key) { return isPlain(key, signs) ? key : text::escaped(key); });
    };
    std::vector<Format> formats;
    Format characters = formatWith([](const std::string& key) { return key; }, 0);
    bool allOneCharacter = true;
    for (std::size_t index = 0; index < isUsed_.size(); ++index)
      allOneCharacter = allOneCharacter && (!isUsed_[index] || text::countCharacters(characters.cells[index]) == 1);
    if (allOneCharacter) formats.push_back(std::move(characters));
    // Cells such as "Gg^Fp" would pass for a Wesnoth map, unless lines of costs come first.
    formats.push_back(withSigns(statesCosts_ ? "^.:-+*/=@#~!?$%&<>" : ".:-+*/=@#~!?$%&<>"));
    if (Format words = withSigns(""); words.cells != formats.back().cells) formats.push_back(std::move(words));
    return formats;
  }

  /// Marks the units that stand on the terrain with this key.
  std::vector<bool> marksOn(std::string_view key) const {
    std::vector<bool> marks(scene_.tiles.size());
    for (const Unit& unit : scene_.units) {
      const std::size_t index = static_cast<std::size_t>(unit.at.y) * scene_.grid.width + unit.at.x;
      marks[index] = scene_.terrain[scene_.tiles[index]].key == key;
    }
    return marks;
  }

  std::string written(const Format& format, const std::vector<bool>& marks) const {
    const auto& [cells, separator] = format;
    std::string text;
    for (std::size_t index = 0; statesCosts_ && index < cells.size(); ++index) {
      if (isUsed_[index]) text += text::costLine(cells[index], scene_.terrain[index].cost);
    }
    if (statesCosts_) text += '\n';
    for (std::size_t index = 0, width = scene_.grid.width; index < scene_.tiles.size(); ++index) {
      if (index % width > 0 && separator != 0) text += separator;
      if (index % width == 0 && index > 0) text += '\n';
      text += marks[index] ? std::string_view("b") : cells[scene_.tiles[index]];
      if (width == 1 && separator != 0) text += separator;
    }
    return text;
  }

  /// Empty if the text does not read back.
  std::optional<Written> writtenIfReadable(const Format& format, const std::vector<bool>& marks) const {
    std::string text = written(format, marks);
    const Result<ParsedMap> read = parseMap(text);
    if (!read || !text::hasSameKeys(read->scene, scene_)) return {};
    const bool keepsCosts = hasSameCosts(read->scene, scene_);
    if (statesCosts_ && !keepsCosts) return {};
    return Written{std::move(text), keepsCosts};
  }

  const Scene& scene_;
  bool statesCosts_;
  std::vector<bool> isUsed_;
};

} // namespace

std::string writeMap(const Scene& scene) { return Writer(scene, false).plainest().text; }

std::string writeMapWithCosts(const Scene& scene) {
  if (Written rows = Writer(scene, false).plainest(); rows.keepsCosts) return std::move(rows.text);
  return Writer(scene, true).plainest().text;
}

} // namespace tilereach
