// Runs the case files, which the module's tests also run in wasm.
#include "reference.hpp"
#include "scene/field_reader.hpp"
#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

using namespace tilereach;
using Json = nlohmann::json;
using Lines = std::vector<std::string>;

namespace {

/// A JSON value, as `FieldReader` reads one.
struct Node {
  const Json& json;

  std::optional<Node> field(const char* name) const {
    return json.contains(name) ? std::optional(Node{json[name]}) : std::nullopt;
  }
  bool isNull() const { return json.is_null(); }
  bool isList() const { return json.is_array(); }
  bool flag() const { return json.get<bool>(); }
  double number() const { return json.get<double>(); }
  std::string text() const { return json.get<std::string>(); }
  void forItems(auto visit) const {
    for (const Json& item : json) visit(Node{item});
  }
  void forEntries(auto visit) const {
    for (const auto& [key, value] : json.items()) visit(key, Node{value});
  }
};

Terrain terrainOf(const Json& scene, const std::string& key) {
  if (!scene.contains("terrain") || !scene["terrain"].contains(key)) return {key, must(impliedCost(key, "map"))};
  Terrain terrain{key, {}};
  FieldReader<Node>::read(Node{scene["terrain"][key]}, terrain);
  return terrain;
}

Scene sceneOf(const Json& json) {
  Scene scene;
  readScene(Node{json}, scene);
  std::map<std::string, std::uint16_t> indices;
  for (const Json& row : json["map"]) {
    Lines keys;
    if (row.is_array()) keys = row.get<Lines>();
    for (const char key : row.is_string() ? row.get<std::string>() : "") keys.emplace_back(1, key);
    for (const std::string& key : keys) {
      if (indices.emplace(key, indices.size()).second) scene.terrain.push_back(terrainOf(json, key));
      scene.tiles.push_back(indices[key]);
    }
    scene.grid.width = static_cast<int>(keys.size());
    ++scene.grid.height;
  }
  for (const Json& row : json.value("heights", Json::array())) {
    for (const char digit : row.is_string() ? row.get<std::string>() : "") scene.heights.push_back(points(digit - '0'));
    for (const Json& height : row.is_array() ? row : Json::array()) {
      FieldReader<Node>::read(Node{height}, scene.heights.emplace_back(), aHeight);
    }
  }
  return scene;
}

/// `at` gives hundredths, or whole numbers if `scale` is 100.
template <class At> Lines printed(const Grid& grid, int scale, At at) {
  Lines rows(grid.height);
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      const std::optional<int> value = at(Tile{x, y});
      rows[y] += (x > 0 ? " " : "") + (value ? formatPoints(*value * scale) : "-");
    }
  }
  return rows;
}

Lines answer(const Board& board, int unit, const std::string& what) {
  const auto print = [&](const auto& table) {
    return printed(board.grid(), 100, [&](Tile tile) { return table.at(tile); });
  };
  if (what == "attack") return print(must(findAttack(board, unit)));
  if (what == "danger") return print(must(findDanger(board, board.units()[unit].team)));
  if (what == "exposure") return print(must(findExposure(board, unit)));
  if (what == "sight") return print(must(findSight(board, unit)));
  if (what == "visible") return print(must(findVisible(board, board.units()[unit].team)));
  if (what == "turns") return print(must(findTurns(board, unit)));
  if (what == "mobility") return print(must(findMobility(board, unit)));
  const Range range = must(findRange(board, unit));
  if (what == "path" || what == "safestPath") {
    Lines rows(board.grid().height);
    for (const Tile tile : reference::allTiles(board.grid())) {
      const Path path = what == "path" ? range.pathTo(tile) : range.safestPathTo(tile);
      const Walk walked = must(walk(board, unit, path));
      rows[tile.y] += tile.x > 0 ? " " : "";
      rows[tile.y] += path.empty() ? "-" : formatPoints(walked.mpLeft) + ":" + std::to_string(walked.harm);
    }
    return rows;
  }
  if (what == "stop") return printed(board.grid(), 100, [&](Tile tile) { return int{range.canStop(tile)}; });
  return printed(board.grid(), 1, [&](Tile tile) { return range.remaining(tile); });
}

} // namespace

TEST_CASE("the scene cases") {
  for (const std::string file : {"basic", "exposure", "rules", "wesnoth-engine", "edges", "height", "tabletop", "size",
                                 "sight", "armies", "ground"}) {
    for (const Json& one : Json::parse(readData("cases/" + file + ".json"))) {
      const Board board = must(Board::create(sceneOf(one["scene"])));
      for (const Json& expected : one["expect"]) {
        for (const auto& [what, rows] : expected.items()) {
          INFO(file << ": " << one["name"] << ", " << what);
          if (what != "unit") CHECK(answer(board, expected["unit"], what) == rows.get<Lines>());
        }
      }
    }
  }
}

TEST_CASE("the march cases") {
  for (const Json& one : Json::parse(readData("cases/approach.json"))) {
    INFO(one["name"]);
    Board board = must(Board::create(sceneOf(one["scene"])));
    Path goals;
    for (const Json& goal : one.value("goals", Json::array())) goals.push_back({goal["x"], goal["y"]});
    const ApproachOptions options{one.contains("options")};
    int turns = 0;
    for (; turns < 100; ++turns) {
      const Approach way =
          must(goals.empty() ? findApproach(board, 0, options) : findApproach(board, 0, goals, options))
              .value_or(Approach());
      if (turns == 0 && one.contains("arrives")) CHECK((way.arrives == one["arrives"] && way.turns == one["turns"]));
      REQUIRE(must(walk(board, 0, way.path)).canStop);
      if (way.path.size() == 1) break;
      board = must(board.move(0, way.path.back()));
    }
    const Tile end = board.units()[0].at;
    CHECK(turns == one["turns"]);
    CHECK(std::ranges::count(one["ends"].get<Lines>(), std::to_string(end.x) + "," + std::to_string(end.y)) == 1);
  }
}

TEST_CASE("the classic example reaches 129 tiles by vector rounds and prints the classic table") {
  const Range range = must(findRange(must(Board::create(must(parseMap(readData("cases/classic-map.txt"))).scene)), 0));
  CHECK(range.count() == 129);
  CHECK(range.usedVectorRounds());
  const std::string table = readData("cases/classic-table.txt");
  CHECK(range.table(TableStyle::classic).substr(0, table.size()) == table);
}
