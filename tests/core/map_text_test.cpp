#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

using namespace tilereach;
using Json = nlohmann::json;
using Keys = std::vector<std::string>;

namespace {

Keys keysOf(const Scene& scene) {
  Keys keys;
  for (const std::uint16_t terrain : scene.tiles) keys.push_back(scene.terrain[terrain].key);
  return keys;
}

std::string costsOf(std::string_view text, const Reading& reading) {
  const Scene scene = must(parseMap(text, reading)).scene;
  std::string costs;
  for (const std::uint16_t terrain : scene.tiles) costs += formatPoints(scene.terrain[terrain].cost.value_or(0));
  return costs;
}

std::string faultOf(std::string_view text) {
  const Result<ParsedMap> parsed = parseMap(text);
  if (parsed) return "";
  return parsed.error().code + " " + std::to_string(parsed.error().line) + ":" + std::to_string(parsed.error().column);
}

/// In the form of the case files.
std::vector<std::string> costRows(const Scene& scene) {
  std::vector<std::string> rows(scene.grid.height);
  for (std::size_t tile = 0; tile < scene.tiles.size(); ++tile) {
    const Cost cost = scene.terrain[scene.tiles[tile]].cost;
    std::string& row = rows[tile / scene.grid.width];
    row += (row.empty() ? "" : " ") + (cost ? formatPoints(*cost) : "-");
  }
  return rows;
}

Keys mapNames(const ParsedMap& parsed) {
  Keys names;
  for (const MapInText& map : parsed.maps) names.push_back(map.name);
  return names;
}

std::string nameOf(const ParsedMap& parsed, std::string_view key) {
  const std::vector<Terrain>& terrain = parsed.scene.terrain;
  return parsed.names.at(std::ranges::find(terrain, key, &Terrain::key) - terrain.begin());
}

/// The text after a tile has been painted, and the first unit moved if `unit` is given.
std::string rewritten(std::string_view text, Tile tile, const std::string& key, std::optional<Tile> unit = {},
                      const Reading& reading = {}) {
  Scene scene = must(parseMap(text, reading)).scene;
  scene.tiles[tile.y * scene.grid.width + tile.x] = static_cast<std::uint16_t>(scene.terrain.size());
  scene.terrain.push_back({key, points(1)});
  scene.units[0].at = unit.value_or(scene.units[0].at);
  return rewriteMap(text, scene, reading).value_or("nothing");
}

} // namespace

TEST_CASE("the text cases") {
  for (const std::string file : {"map-text", "more-text", "map-in-code", "found-maps"}) {
    for (const Json& one : Json::parse(readData("cases/" + file + ".json"))) {
      const Result<ParsedMap> parsed = parseMap(one["text"].get<std::string>());
      INFO(one["name"] << (parsed ? "" : parsed.error().message));
      CHECK((parsed ? 0 : parsed.error().line) == one.value("errorLine", 0));
      if (!parsed && one.contains("error")) CHECK(parsed.error().code == one["error"].get<std::string>());
      if (!parsed || !one.contains("costs")) continue;
      if (one.contains("maps")) CHECK(mapNames(*parsed) == one["maps"].get<Keys>());
      const Json names = one.value("names", Json::object());
      for (const auto& [key, name] : names.items()) CHECK(nameOf(*parsed, key) == name.get<std::string>());
      const Board board = must(Board::create(parsed->scene));
      CHECK(costRows(parsed->scene) == one["costs"].get<Keys>());
      Json units = Json::array();
      for (const Unit& unit : board.units()) units.push_back({unit.at.x, unit.at.y});
      if (one.contains("units")) CHECK(units == one["units"]);
      CHECK(parsed->notices.empty() != one.value("notice", false));
    }
  }
}

TEST_CASE("each guess can be overruled") {
  CHECK(costsOf("01\n00", {}) == "1011");
  CHECK(costsOf("01\n00", {.zero = Zero::wall}) == "0100");
  CHECK(costsOf("012", {.zero = Zero::floor}) == "112");
  CHECK(costsOf("0,12000,-1", {.numbers = Numbers::ids}) == "110");
  CHECK(costsOf("123\n456", {.swap = true}) == "142536");
  CHECK(must(parseMap("12b\n456", {.swap = true})).scene.units[0].at == Tile{0, 2});
  CHECK(keysOf(must(parseMap("1b", {.markers = false})).scene) == Keys{"1", "b"});
  CHECK(!parseMap("Title\n123\n456", {.title = false}));
  CHECK(costsOf("a = [[1,2],[3,4]]\nb = [[5,6],[7,8]]", {.map = 1}) == "5678");
  CHECK(costsOf("a = [[1,2],[3,4]]\nb = [[5,6],[7,8]]", {.map = 2}) == "1234");
  CHECK(must(parseMap("m = [1,2,3,4,5,6]", {.width = 2})).scene.grid.height == 3);
  CHECK(costsOf("// 1 = wall, 2 = floor\n[[1,2],[2,2]]", {}) == "0111");
  CHECK(costsOf("// 1 = wall, 2 = floor\n[[1,2],[2,2]]", {.legend = false}) == "1222");
  CHECK(costsOf("// 1 = wall, 2 = floor\n[[1,2],[2,2]]", {.numbers = Numbers::costs}) == "1222");
  CHECK(costsOf("墙草\n草草", {.names = false}) == "1111");
  CHECK(costsOf("XXXX\nX..X\nXXXX", {}) == "000001100000");
  CHECK(costsOf("XXXX\nX..X\nXXXX", {.shape = false}) == "111111111111");
  CHECK(costsOf("0000\n0230\n0000", {.zero = Zero::wall}) == "000002300000");
  CHECK(costsOf("A,B,C\n1,2,3\n9,1,1", {.markers = false, .headings = false}) == "111123911");
  CHECK(!parseMap("x\t\t\tx\n\tf\t\t", {.blanks = false}));
  CHECK(!parseMap("3 2\n1 1 1\n1 2 1", {.title = false}));
  CHECK(costsOf("maple", {.title = false}) == "11111");
}

TEST_CASE("the reading that was chosen gives the same map again") {
  for (const std::string file : {"map-text", "more-text", "map-in-code", "found-maps", "more-levels"}) {
    for (const Json& one : Json::parse(readData("cases/" + file + ".json"))) {
      const std::string text = one["text"];
      const Result<ParsedMap> parsed = parseMap(text);
      INFO(one["name"]);
      if (parsed) CHECK(costsOf(text, parsed->reading) == costsOf(text, {}));
      if (parsed) CHECK(rewriteMap(text, parsed->scene) == text);
    }
  }
}

TEST_CASE("rewriting changes only the cells that differ") {
  CHECK(rewritten("1, 2 ,b\r\n1,\"1\",3\r\n", {0, 0}, "3", Tile{1, 1}) == "3, 2 ,1\r\n1,\"b\",3\r\n");
  CHECK(rewritten("m = [[1.0f, 2.0f], // top\n [1.0f, 1.0f]];", {1, 1}, "2") ==
        "m = [[1.0f, 2.0f], // top\n [1.0f, 2.0f]];");
  CHECK(rewritten("第一关渡河\n１２３\n９９１", {1, 0}, "9") == "第一关渡河\n１9３\n９９１");
  CHECK(rewritten(R"(m = ["#\\#@", "#..#"])", {2, 0}, "\\", Tile{2, 1}) == R"(m = ["#\\\\.", "#.@#"])");
  CHECK(rewritten("123\n456", {0, 1}, "9", {}, {.swap = true}) == "193\n456");
  CHECK(rewritten("###\n# ####\n#    #\n######", {5, 0}, "#") == "###  #\n# ####\n#    #\n######");
  CHECK(rewritten("x\t\t\tx\n\tf", {3, 1}, "x") == "x\t\t\tx\n\tf\t\tx");
  CHECK(rewritten("1,2\n3,4", {0, 0}, "=1+1") == "\\%3D1%2B1,2\n3,4");
  CHECK(rewritten("12\n34", {0, 0}, "grass") == "nothing");
}

TEST_CASE("a listed unit's move changes its two numbers, as the text counts them") {
  const std::string map = "local map = {'.....', '..#..', '.....'}\n";
  const std::string text = map + "local heroes = {{name = 'Ash', row = 1, col = 2}, {name = 'Elm', row = 3, col = 1}}";
  const ParsedMap parsed = must(parseMap(text));
  CHECK(parsed.unitNames == Keys{"Ash", "Elm"});
  Scene scene = parsed.scene;
  scene.units[1].at = {4, 1};
  CHECK(rewriteMap(text, scene) ==
        map + "local heroes = {{name = 'Ash', row = 1, col = 2}, {name = 'Elm', row = 2, col = 5}}");
}

TEST_CASE("errors have their line, and their column in code points of the text as it was given") {
  CHECK(faultOf("\xEF\xBB\xBF"
                "1,,1\r\n1,1,1") == "text.emptyCell 1:3");
  CHECK(faultOf("草，林\r\n\r\n⛰️，林，山\n草，林") == "text.ragged 3:6");
  CHECK(faultOf("111\n11\n111") == "text.ragged 2:3");
  CHECK(faultOf("11111 11111 1111 11111") == "text.ragged 1:17");
  CHECK(faultOf("1,2\n1,0.125") == "text.decimals 2:3");
  CHECK(faultOf("1,2\n1,10000") == "limit.cost 2:3");
  CHECK(faultOf("1,\"1,000\"\n1,2") == "text.number 1:4");
  CHECK(faultOf("11\n1\xB2\xDD") == "text.encoding 2:2");
  CHECK(faultOf("m = [[1, 2],\n [3, 4]") == "text.unclosed 1:5");
  CHECK(faultOf("type octile\nheight 2\nwidth 2\nmap\n..") == "text.header 2:1");
  CHECK(faultOf(std::string(65, '[') + "1,2" + std::string(65, ']')) == "limit.nesting 1:65");
  CHECK(faultOf(std::string(64, '[') + "1,2" + std::string(64, ']')).empty());
  CHECK(faultOf(std::string(2049, '1')) == "limit.side 1:2049");
}

TEST_CASE("a marker never changes the terrain under it") {
  Scene scene = must(parseMap("12\n1b")).scene;
  CHECK(writeMap(scene) == "12\n1b");
  scene.units[0].at = {1, 0};
  CHECK(writeMap(scene) == "12\n11");
  CHECK(writeMap(must(parseMap("01\n0b")).scene) == "01\n0b");
  CHECK(writeMap(must(parseMap("#.\n@#")).scene) == "#.\nb#");
  CHECK(writeMap(must(parseMap("10 0.5\nb 1")).scene) == "10,0.5\nb,1");
}

TEST_CASE("costs are written only where the rows would not give them") {
  Scene scene = must(parseMap("12\n1b")).scene;
  CHECK(writeMapWithCosts(scene) == "12\n1b");
  scene.terrain[1].cost = {};
  CHECK(writeMap(scene) == "12\n1b");
  CHECK(writeMapWithCosts(scene) == "cost of 1: 1\ncost of 2: wall\n\n12\n1b");
  scene.terrain[0].cost = 250;
  CHECK(writeMapWithCosts(scene) == "cost of 1: 2.5\ncost of 2: wall\n\n12\n11");
}

TEST_CASE("written text reads back to the same keys, whatever they are") {
  const Keys awkward{"1",          "2",   "0",    ".",         "#",   "b",  "B",  "S",     "@",     " ",
                     ",",          ";",   "|",    "\"",        "'",   "[",  "]",  "\\",    "-",     "`",
                     "草",         "🌲",  "⛰️",    "１",        "1.0", "-1", "12", "12345", "0.125", "grass",
                     "deep water", "a,b", "=1+1", "__proto__", "\n",  "\t", "",   "\\b"};
  for (int seed = 0; seed < 4000; ++seed) {
    Dice dice(seed);
    Scene scene{{GridKind::square, dice.between(1, 5), dice.between(1, 4)}, {}, {}};
    for (const std::string& key : awkward) scene.terrain.push_back({key, points(1)});
    const int last = static_cast<int>(awkward.size()) - 1;
    const std::vector<int> used{dice.between(0, 3), dice.between(0, last), dice.between(0, last)};
    for (int tile = 0; tile < scene.grid.width * scene.grid.height; ++tile) scene.tiles.push_back(dice.oneOf(used));
    scene.units.push_back({{0, 0}});
    const std::string text = writeMap(scene);
    CAPTURE(seed, text);
    const Scene read = must(parseMap(text)).scene;
    REQUIRE(read.grid.width == scene.grid.width);
    REQUIRE(keysOf(read) == keysOf(scene));
  }
}
