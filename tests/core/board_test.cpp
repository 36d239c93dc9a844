#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>

#include <functional>

using namespace tilereach;

namespace {

/// The message for a small scene after a change, or "" if it is accepted.
std::string refusal(const std::function<void(Scene&)>& change) {
  Scene scene = openGround({GridKind::square, 3, 2}, {0, 0}, points(2));
  change(scene);
  const Result<Board> board = Board::create(scene);
  return board ? "" : board.error().message;
}

} // namespace

TEST_CASE("a scene that makes no sense is refused, naming the field") {
  CHECK(refusal([](Scene&) {}).empty());
  CHECK(refusal([](Scene& s) { s.units.push_back({{0, 0}}); }) == "units[1] is at (0, 0), where units[0] stands.");
  CHECK(refusal([](Scene& s) { s.units[0].at.x = 3; }) == "units[0] is at (3, 0), off the map of 3 by 2 tiles.");
  CHECK(refusal([](Scene& s) { s.units[0].className = "{name}"; }) ==
        "units[0].class is \"{name}\", but there is no such class.");
  CHECK(refusal([](Scene& s) { s.units[0].mp = -1; }) == "units[0].mp must be from 0 to 10000000.");
  CHECK(refusal([](Scene& s) { s.units[0].attack = {3, 2}; }) == "units[0].attack[1] must be from 3 to 64.");
  CHECK(refusal([](Scene& s) { s.units[0].attack = Attack{{1, 1}, {65, 65}}; }) ==
        "units[0].attack[1][0] must be from 0 to 64.");
  CHECK(refusal([](Scene& s) { s.units[0].attack.emplace().weapons.resize(9); }) ==
        "units[0].attack.length must be from 0 to 8.");
  CHECK(refusal([](Scene& s) { s.classes = {{.name = "a", .traits = {.vision = -1}}}; }) ==
        "classes.a.vision must be from 0 to 4096.");
  CHECK(refusal([](Scene& s) { s.terrain[0].harm = 10'000; }) == "terrain.1.harm must be from 0 to 9999.");
  CHECK(refusal([](Scene& s) { s.crossings.resize(65); }) == "A scene can have at most 64 crossings.");
  CHECK(refusal([](Scene& s) { s.teams.resize(257); }) == "A scene can have at most 256 entries in teams.");
  CHECK(refusal([](Scene& s) { s.terrain[0].cost = 0; }) == "terrain.1.cost must be from 0.01 to 9999.");
  CHECK(refusal([](Scene& s) { s.rules.diagonalCost = 99; }) == "rules.diagonalCost must be from 1 to 2.");
  CHECK(refusal([](Scene& s) { s.tiles[5] = 2; }) == "tiles[] must be from 0 to 1.");
  CHECK(refusal([](Scene& s) { s.tiles.pop_back(); }) == "tiles must be width * height long.");
  CHECK(refusal([](Scene& s) { s.grid.height = 0; }) == "The map has no tiles.");
}

TEST_CASE("a what-if must name a free tile of the map") {
  Scene scene = openGround({GridKind::square, 3, 1}, {0, 0}, points(1));
  scene.units.push_back({{2, 0}});
  const Board board = must(Board::create(scene));
  CHECK(must(findRange(board, 0, {Tile{1, 0}})).table() == "0 1 0");
  CHECK(must(findRange(board, 0, {Tile{1, 0}})).canStop({0, 0}));
  CHECK(findRange(board, 0, {Tile{2, 0}}).error().code == "scene.sharedTile");
  CHECK(findRange(board, 0, {Tile{3, 0}}).error().code == "scene.offMap");
  CHECK(findRange(board, 2).error().code == "scene.unknownUnit");
}

TEST_CASE("changed boards leave the board they came from, and its results, as they were") {
  const Board board = must(Board::create(openGround({GridKind::square, 3, 1}, {0, 0}, points(2))));
  const Range before = must(findRange(board, 0));
  const std::vector<TileChange> wall{{{1, 0}, 1}};
  CHECK(must(findRange(must(board.withTiles(wall)), 0)).table() == "2 - -");
  CHECK(must(findRange(must(board.withUnits({{{2, 0}, points(1)}})), 0)).table() == "- 0 1");
  CHECK(must(findRange(board, 0)).table() == "2 1 0");
  CHECK(before.pathTo({2, 0}).size() == 3);
  const std::vector<TileChange> unknown{{{1, 0}, 2}};
  CHECK(board.withTiles(unknown).error().code == "scene.range");
}
