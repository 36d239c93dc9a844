// Scenes and map text. The wrapper fills the one draft scene piece by piece, and has checked every type.
#include "values.hpp"

#include <emscripten/bind.h>

namespace tilereach::wasm {
namespace {

Scene draft;

void clearDraft() { draft = {}; }

/// Returns the tiles for the caller to fill at once: the view dies when the memory grows.
val layOut(int kind, int width, int height) {
  draft.grid = {static_cast<GridKind>(kind), width, height};
  draft.tiles.resize(static_cast<std::size_t>(width) * height);
  return val(emscripten::typed_memory_view(draft.tiles.size(), draft.tiles.data()));
}

void addTerrain(const std::string& key, int cost) { draft.terrain.push_back({key, given(cost)}); }
void addClass(const std::string& name) { draft.classes.push_back({name, {}}); }

void addClassCost(const std::string& key, int cost) { draft.classes.back().costs.push_back({key, given(cost)}); }

void addUnit(int x, int y, int mp, int mpLeft, int team, int attackMin, int attackMax, bool indirect, bool skirmisher,
             bool zoc) {
  draft.units.push_back({{x, y}, mp, given(mpLeft), {}, team, {}, indirect, skirmisher, zoc});
  if (attackMin != absent) draft.units.back().attack = AttackReach{attackMin, attackMax};
}

void setUnitClass(const std::string& name) { draft.units.back().className = name; }

void setRules(int zoc, int lastStep, int diagonalCost, bool cutCorners, bool passAllies) {
  draft.rules = {static_cast<ZocRule>(zoc), static_cast<LastStep>(lastStep), diagonalCost, cutCorners, passAllies};
}

val board() { return toJs(Board::create(draft)); }
val withUnits(Handle base) { return toJs(boardAt(base).withUnits(draft.units)); }
std::string text() { return writeMap(draft); }
val centre() { return toJs(centralTile(draft)); }
val implied(const std::string& key, const std::string& field) { return toJs(impliedCost(key, field)); }

template <class Enum> val choiceOf(std::optional<Enum> choice) {
  return val(choice ? static_cast<int>(*choice) : absent);
}

val parsedMap(const std::string& text, int zero, int numbers, bool swap, bool title, bool markers) {
  Reading reading{{}, {}, swap, title, markers};
  if (zero != absent) reading.zero = static_cast<Zero>(zero);
  if (numbers != absent) reading.numbers = static_cast<Numbers>(numbers);
  const Result<ParsedMap> parsed = parseMap(text, reading);
  if (!parsed) return toJs(parsed.error());
  const Scene& scene = parsed->scene;
  val terrain = val::array();
  for (const Terrain& one : scene.terrain)
    terrain.call<void>("push", object({{"key", val(one.key)}, {"cost", toJs(one.cost)}}));
  val units = val::array();
  for (const Unit& unit : scene.units) units.call<void>("push", object({{"at", toJs(unit.at)}, {"mp", val(unit.mp)}}));
  return object({{"grid", val(static_cast<int>(scene.grid.kind))},
                 {"width", val(scene.grid.width)},
                 {"tiles", copyOf(scene.tiles)},
                 {"terrain", terrain},
                 {"units", units},
                 {"diagonalCost", val(scene.rules.diagonalCost)},
                 {"notices", toJs(parsed->notices)},
                 {"zero", choiceOf(parsed->reading.zero)},
                 {"numbers", choiceOf(parsed->reading.numbers)},
                 {"marked", val(parsed->marked)}});
}

val parsedCells(const std::string& text) {
  const Result<Cells> cells = parseCells(text);
  if (!cells) return toJs(cells.error());
  // One string crosses far faster than millions, and no cell holds a line end.
  std::string lines;
  for (const std::string& cell : cells->texts) (lines += cell) += '\n';
  lines.pop_back();
  return object({{"width", val(cells->width)}, {"lines", val(lines)}});
}

} // namespace

EMSCRIPTEN_BINDINGS(scene) {
  emscripten::function("clearDraft", clearDraft);
  emscripten::function("layOut", layOut);
  emscripten::function("addTerrain", addTerrain);
  emscripten::function("addClass", addClass);
  emscripten::function("addClassCost", addClassCost);
  emscripten::function("addUnit", addUnit);
  emscripten::function("setUnitClass", setUnitClass);
  emscripten::function("setRules", setRules);
  emscripten::function("board", board);
  emscripten::function("centralTile", centre);
  emscripten::function("withUnits", withUnits);
  emscripten::function("writeMap", text);
  emscripten::function("impliedCost", implied);
  emscripten::function("parseMap", parsedMap);
  emscripten::function("parseCells", parsedCells);
}

} // namespace tilereach::wasm
