// Writes a map in the plainest form that reads back the same. It tries each form on the parser, so that
// no rule of reading is written a second time here.
#include <tilereach/map_text.hpp>

#include "characters.hpp"
#include "keys.hpp"

#include <algorithm>

namespace tilereach {
namespace {

/// `cells` has the text for each terrain. A separator of 0 is none.
std::string written(const Scene& scene, const std::vector<std::string>& cells, char separator, const std::vector<bool>& marks) {
  std::string text;
  for (std::size_t index = 0, width = scene.grid.width; index < scene.tiles.size(); ++index) {
    if (index % width > 0 && separator != 0) text += separator;
    if (index % width == 0 && index > 0) text += '\n';
    text += marks[index] ? std::string_view("b") : cells[scene.tiles[index]];
    if (width == 1 && separator != 0) text += separator;
  }
  return text;
}

bool readsBack(const std::string& text, const Scene& scene) {
  const Result<ParsedMap> read = parseMap(text);
  if (!read || read->scene.grid.width != scene.grid.width || read->scene.tiles.size() != scene.tiles.size()) return false;
  std::vector<int> matches(read->scene.terrain.size(), -1);
  for (std::size_t index = 0; index < scene.tiles.size(); ++index) {
    const std::uint16_t terrain = read->scene.tiles[index];
    if (matches[terrain] == scene.tiles[index]) continue;
    if (read->scene.terrain[terrain].key != scene.terrain[scene.tiles[index]].key) return false;
    matches[terrain] = scene.tiles[index];
  }
  return true;
}

/// Marks the units that stand on the terrain with this key.
std::vector<bool> marksOn(const Scene& scene, std::string_view key) {
  std::vector<bool> marks(scene.tiles.size());
  for (const Unit& unit : scene.units) {
    const std::size_t index = static_cast<std::size_t>(unit.at.y) * scene.grid.width + unit.at.x;
    marks[index] = scene.terrain[scene.tiles[index]].key == key;
  }
  return marks;
}

bool isPlain(const std::string& key) {
  const auto number = text::readNumber(key);
  if (number) return number->key() == key && text::costOf(*number);
  return key == "." || key == "#" || (key != "b" && key != "B" && key != "S" && !key.empty() && text::countLetters(key) == text::countCharacters(key));
}

} // namespace

std::string writeMap(const Scene& scene) {
  std::vector<bool> isUsed(scene.terrain.size());
  for (const std::uint16_t terrain : scene.tiles) isUsed[terrain] = true;
  std::vector<std::string> keys;
  bool allOneCharacter = true;
  for (const Terrain& terrain : scene.terrain) {
    allOneCharacter = allOneCharacter && (!isUsed[keys.size()] || text::countCharacters(terrain.key) == 1);
    keys.push_back(terrain.key);
  }
  const char separator = allOneCharacter ? 0 : ',';
  for (const std::string_view ground : {"1", ".", "0", " "}) {
    const std::vector<bool> marks = marksOn(scene, ground);
    if (std::find(marks.begin(), marks.end(), true) == marks.end()) continue;
    if (std::string text = written(scene, keys, separator, marks); readsBack(text, scene)) return text;
  }
  const std::vector<bool> noMarks(scene.tiles.size());
  if (std::string text = written(scene, keys, separator, noMarks); readsBack(text, scene)) return text;
  for (std::string& key : keys) {
    if (!isPlain(key)) key = text::escaped(key);
  }
  if (std::string text = written(scene, keys, ',', noMarks); readsBack(text, scene)) return text;
  for (std::size_t index = 0; index < keys.size(); ++index) keys[index] = text::escaped(scene.terrain[index].key);
  return written(scene, keys, ',', noMarks);
}

} // namespace tilereach
