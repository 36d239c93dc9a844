// Reading and writing map text.
#include "values.hpp"

#include <emscripten/bind.h>

namespace tilereach::wasm {
namespace {

std::optional<int> numberIn(const val& fields, const char* name) { return given(fields[name].as<int>()); }

Reading readingOf(const val& fields) {
  const auto isOn = [&fields](const char* name) { return !fields[name].isFalse(); };
  Reading reading{.swap = fields["swap"].isTrue(),
                  .title = isOn("title"),
                  .markers = isOn("markers"),
                  .map = numberIn(fields, "map"),
                  .width = numberIn(fields, "width"),
                  .legend = isOn("legend"),
                  .names = isOn("names"),
                  .shape = isOn("shape"),
                  .headings = isOn("headings"),
                  .blanks = isOn("blanks"),
                  .units = isOn("units"),
                  .countFrom = numberIn(fields, "countFrom"),
                  .layers = isOn("layers"),
                  .classes = isOn("classes"),
                  .hexes = isOn("hexes"),
                  .negatives = isOn("negatives")};
  if (const auto swaps = numberIn(fields, "swapPlaces")) reading.swapPlaces = *swaps == 1;
  if (const auto zero = numberIn(fields, "zero")) reading.zero = static_cast<Zero>(*zero);
  if (const auto numbers = numberIn(fields, "numbers")) reading.numbers = static_cast<Numbers>(*numbers);
  return reading;
}

template <class Enum> val choiceOf(std::optional<Enum> choice) {
  return val(choice ? static_cast<int>(*choice) : absent);
}

val parsedMap(const std::string& text, const val& reading) {
  const Result<ParsedMap> parsed = parseMap(text, readingOf(reading));
  if (!parsed) return toJs(parsed.error());
  const Scene& scene = parsed->scene;
  val terrain = val::array();
  for (std::size_t index = 0; const Terrain& one : scene.terrain)
    terrain.call<void>(
        "push", object({{"key", val(one.key)}, {"cost", toJs(one.cost)}, {"name", val(parsed->names[index++])}}));
  val maps = val::array();
  for (const MapInText& map : parsed->maps)
    maps.call<void>("push", object({{"name", val(map.name)},
                                    {"width", val(map.width)},
                                    {"height", val(map.height)},
                                    {"line", val(map.line)}}));
  val units = val::array();
  for (std::size_t index = 0; const Unit& unit : scene.units) {
    const AttackReach reach = unit.attack ? unit.attack->weapons.front() : AttackReach{0, 0};
    units.call<void>("push", object({{"at", toJs(unit.at)},
                                     {"mp", toJs(unit.mp)},
                                     {"team", val(unit.team)},
                                     {"name", val(parsed->unitNames[index++])},
                                     {"className", val(unit.className.value_or(""))},
                                     {"min", val(reach.min)},
                                     {"max", val(reach.max)}}));
  }
  val classes = val::array();
  for (const UnitClass& one : scene.classes) {
    val costs = val::array();
    for (const Terrain& priced : one.costs)
      costs.call<void>("push", object({{"key", val(priced.key)}, {"cost", toJs(priced.cost)}}));
    classes.call<void>("push", object({{"name", val(one.name)}, {"costs", costs}}));
  }
  val teams = val::array();
  for (const Team& team : scene.teams)
    teams.call<void>("push", object({{"team", val(team.number)}, {"side", toJs(team.side)}}));
  return object({{"grid", val(static_cast<int>(scene.grid.kind))},
                 {"width", val(scene.grid.width)},
                 {"tiles", copyOf(scene.tiles)},
                 {"terrain", terrain},
                 {"units", units},
                 {"classes", classes},
                 {"teams", teams},
                 {"swapPlaces", choiceOf(parsed->reading.swapPlaces)},
                 {"countFrom", choiceOf(parsed->reading.countFrom)},
                 {"diagonalCost", val(scene.rules.diagonalCost)},
                 {"notices", toJs(parsed->notices)},
                 {"zero", choiceOf(parsed->reading.zero)},
                 {"numbers", choiceOf(parsed->reading.numbers)},
                 {"maps", maps},
                 {"map", toJs(parsed->reading.map)},
                 {"marked", val(parsed->marked)}});
}

/// `map` has only what a text can say: the keys, the tiles and the units.
val rewritten(const std::string& text, const val& map, const val& reading) {
  Scene scene{{GridKind::square, map["width"].as<int>(), map["height"].as<int>()}, {}, {}};
  scene.tiles.resize(static_cast<std::size_t>(scene.grid.width) * scene.grid.height);
  val(emscripten::typed_memory_view(scene.tiles.size(), scene.tiles.data())).call<void>("set", map["tiles"]);
  const val keys = map["keys"];
  for (int index = 0; index < keys["length"].as<int>(); ++index)
    scene.terrain.push_back({keys[index].as<std::string>(), {}});
  const val units = map["units"];
  for (int index = 0; index < units["length"].as<int>(); ++index) {
    const val one = units[index];
    Unit& unit = scene.units.emplace_back(Unit{{one["x"].as<int>(), one["y"].as<int>()}, one["mp"].as<int>()});
    unit.team = one["team"].as<int>();
    if (one["class"].isString()) unit.className = one["class"].as<std::string>();
    if (one["name"].isString()) unit.id = one["name"].as<std::string>();
  }
  const std::optional<std::string> written = rewriteMap(text, scene, readingOf(reading));
  return written ? val(*written) : val::null();
}

/// The writers take only a valid scene.
template <auto ask> val ofDraft() {
  const Result<Board> board = Board::create(draft());
  return board ? toJs(ask(draft())) : toJs(board.error());
}

} // namespace

EMSCRIPTEN_BINDINGS(text) {
  emscripten::function("parseMap", parsedMap);
  emscripten::function("rewriteMap", rewritten);
  emscripten::function("writeMap", ofDraft<writeMap>);
  emscripten::function("writeMapWithCosts", ofDraft<writeMapWithCosts>);
  emscripten::function("centralTile", ofDraft<centralTile>);
}

} // namespace tilereach::wasm
