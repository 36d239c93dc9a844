#include "reference.hpp"
#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

using namespace tilereach;

namespace {

Scene drawn(const std::string& text, GridKind kind = GridKind::square) {
  Scene scene = must(parseMap(text)).scene;
  scene.grid.kind = kind;
  return scene;
}

/// The tiles of each choke point, and its detour in whole MP.
std::string chokesOf(const Scene& scene) {
  std::string text;
  for (const ChokePoint& choke : must(findChokePoints(must(Board::create(scene)), 0))) {
    for (const Tile tile : choke.tiles) text += std::to_string(tile.x) + "," + std::to_string(tile.y) + " ";
    text += choke.detour ? "+" + formatPoints(static_cast<Points>(*choke.detour)) + ";" : "cut;";
  }
  return text;
}

} // namespace

TEST_CASE("a choke point's detour is what closing it costs by the reference", "[analysis]") {
  int chokes = 0;
  for (int seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Scene scene = openGround({static_cast<GridKind>(seed % 6), 16, 12}, {0, 0}, points(6));
    scene.rules.cutCorners = true;
    scene.terrain = {{"1", points(1)}, {"2", points(2)}, {"#", {}}};
    for (std::uint16_t& tile : scene.tiles) tile = dice.chance(20) ? 1 : 0;
    for (int wall = 0; wall < 5; ++wall) {
      const Tile step = dice.chance(50) ? Tile{1, 0} : Tile{0, 1};
      for (Tile tile{dice.between(1, 15), dice.between(1, 11)}; scene.grid.contains(tile); tile = tile + step)
        scene.tiles[tile.y * 16 + tile.x] = dice.chance(85) ? 2 : 0;
    }
    for (const ChokePoint& choke : must(findChokePoints(must(Board::create(scene)), 0))) {
      Scene closed = scene;
      for (const Tile tile : choke.tiles) closed.tiles[tile.y * 16 + tile.x] = 2;
      const auto costIn = [&](const Scene& one) {
        return reference::Solver{one}.distances({choke.to})[choke.from.y * 16 + choke.from.x];
      };
      REQUIRE(costIn(scene) > 0);
      REQUIRE(choke.detour.value_or(-1) == (costIn(closed) < 0 ? -1 : costIn(closed) - costIn(scene)));
      ++chokes;
    }
  }
  CHECK(chokes > 100);
}

TEST_CASE("two banks have a choke point at each crossing, and nowhere else", "[analysis]") {
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const int bank = dice.between(3, 8);
    const int river = dice.between(1, 3);
    const int widest = bank < 5 ? 2 : 3;
    Scene scene = openGround({static_cast<GridKind>(seed % 6), 2 * bank + river, 18}, {0, 0}, points(9));
    scene.terrain = {{"1", points(1)}, {"ford", points(3)}, {"river", seed % 5 == 0 ? Cost{points(9)} : Cost{}}};
    const Box bridge{bank, dice.between(1, 4), river, dice.between(1, 2)};
    const Box ford{bank, dice.between(11, 14), river, dice.between(1, widest)};
    for (const Tile tile : reference::allTiles(scene.grid)) {
      if (tile.x >= bank && tile.x < bank + river)
        scene.tiles[tile.y * scene.grid.width + tile.x] = bridge.contains(tile) ? 0 : ford.contains(tile) ? 1 : 2;
    }
    CAPTURE(bank, river, bridge.height, ford.height, chokesOf(scene));
    const std::vector<ChokePoint> chokes = must(findChokePoints(must(Board::create(scene)), 0));
    REQUIRE(chokes.size() == 2);
    for (const Box crossing : {bridge, ford}) {
      // A shore of hexes zigzags, and its tips are as narrow as the crossing.
      const int shore = scene.grid.shiftsRows() || scene.grid.shiftsColumns() ? 1 : 0;
      const Box near{crossing.x - shore, crossing.y - shore, crossing.width + 2 * shore, crossing.height + 2 * shore};
      const auto isOnIt = [&](Tile tile) { return near.contains(tile); };
      CHECK(std::ranges::count_if(
                chokes, [&](const ChokePoint& choke) { return std::ranges::all_of(choke.tiles, isOnIt); }) == 1);
    }
  }
}

TEST_CASE("corners and lone rocks are no choke points, and the one way between two teams is", "[analysis]") {
  CHECK(chokesOf(drawn(".........\n.........\n...#.#...\n.........\n.........\n......#..\n.........")).empty());
  CHECK(chokesOf(drawn("...#...\n.......\n...#...")) == "3,1 cut;");
  Scene corridor = drawn("b..#.\n##.#b\n##...");
  CHECK(chokesOf(corridor).empty());
  corridor.units[1].team = 1;
  CHECK(chokesOf(corridor) == "1,0 2,0 2,1 2,2 3,2 4,2 cut;");
}
