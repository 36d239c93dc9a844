#include "reference.hpp"
#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <set>

using namespace tilereach;

namespace {

/// The tiles of each choke point, and its detour in whole MP.
std::string chokesOf(const Scene& scene) {
  std::string text;
  for (const ChokePoint& choke : must(findChokePoints(must(Board::create(scene)), 0))) {
    for (const Tile tile : choke.tiles) text += std::to_string(tile.x) + "," + std::to_string(tile.y) + " ";
    text += choke.detour ? "+" + formatPoints(static_cast<Points>(*choke.detour)) + ";" : "cut;";
  }
  return text;
}

/// Walls with gaps, rocks and dear ground, at times with thin walls, one-way ledges, stairs or a large unit.
Scene walledGround(Dice& dice, GridKind kind) {
  Scene scene = openGround({kind, 16, 12}, {0, 0}, points(6));
  scene.rules.cutCorners = true;
  if (kind == GridKind::square8 && dice.chance(50)) scene.rules.secondDiagonal = points(1);
  scene.terrain = {{"1", points(1)}, {"2", points(2)}, {"#", {}}, {"river", points(5)}};
  scene.edgeKinds = {{"wall", barred}, {"stairs"}};
  for (std::uint16_t& tile : scene.tiles) tile = dice.chance(20) ? 1 : dice.chance(2) ? 2 : 0;
  const bool isLarge = dice.chance(20);
  for (int wall = 0; wall < (isLarge ? 2 : 5); ++wall) {
    const Tile step = dice.chance(50) ? Tile{1, 0} : Tile{0, 1};
    const int made = dice.between(0, 4);
    for (Tile tile{dice.between(1, 15), dice.between(1, 11)}; scene.grid.contains(tile); tile = tile + step) {
      const Tile beside = tile + Tile{-step.y, -step.x};
      const bool hasEdge =
          std::ranges::any_of(scene.edges, [&](const Edge& edge) { return edge.from == tile && edge.to == beside; });
      if (dice.chance(isLarge ? 55 : 15)) continue;
      if (made > 1)
        scene.tiles[tile.y * 16 + tile.x] = made == 2 ? 3 : 2;
      else if (!hasEdge)
        scene.edges.push_back({"wall", tile, beside, made == 0 && dice.chance(30)});
    }
  }
  if (dice.chance(25))
    scene.edges.push_back({"stairs", {dice.between(0, 5), 3}, {dice.between(9, 15), 9}, dice.chance(50)});
  scene.units[0].at = {1, 1};
  if (isLarge) scene.units[0].size = 2;
  return scene;
}

/// The map flipped left to right (0), upside down (1) or over its diagonal (2), if that is a map of some grid.
struct Mirror {
  Grid before;
  int way;

  Tile operator()(Tile tile) const {
    if (way == 2) return {tile.y, tile.x};
    return way == 0 ? Tile{before.width - 1 - tile.x, tile.y} : Tile{tile.x, before.height - 1 - tile.y};
  }

  /// The grid on which all neighbours are still neighbours.
  Grid grid() const {
    for (int kind = 0; kind < 6; ++kind) {
      const Grid after{static_cast<GridKind>(kind), way == 2 ? before.height : before.width,
                       way == 2 ? before.width : before.height};
      const auto fits = [&](Tile tile) {
        return std::ranges::all_of(before.directions(tile), [&](Tile offset) {
          return after.distance((*this)(tile), (*this)(tile + offset)) == 1;
        });
      };
      if (after.directions({}).size() == before.directions({}).size() && fits({2, 2}) && fits({3, 3})) return after;
    }
    throw std::logic_error("no such grid");
  }

  Scene operator()(const Scene& scene) const {
    Scene after = scene;
    after.grid = grid();
    for (const Tile tile : reference::allTiles(before)) {
      const Tile image = (*this)(tile);
      after.tiles[image.y * after.grid.width + image.x] = scene.tiles[tile.y * before.width + tile.x];
    }
    for (Edge& edge : after.edges) edge = {edge.kind, (*this)(edge.from), (*this)(edge.to), edge.oneWay};
    return after;
  }
};

/// Each choke point's detour and tiles, in no order of their own.
auto marksOf(const Scene& scene, auto move) {
  std::set<std::pair<std::int64_t, std::set<std::pair<int, int>>>> marks;
  for (const ChokePoint& choke : must(findChokePoints(must(Board::create(scene)), 0))) {
    std::set<std::pair<int, int>> tiles;
    for (const Tile tile : choke.tiles) tiles.emplace(move(tile).x, move(tile).y);
    marks.emplace(choke.detour.value_or(-1), tiles);
  }
  return marks;
}

/// Rows of `.`, `#` for rock, and digits for dearer ground. The unit stands at the top left.
Scene drawn(const std::vector<std::string>& rows, GridKind kind = GridKind::square) {
  Scene scene = openGround({kind, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, {0, 0}, points(9));
  scene.terrain = {{"#", {}}};
  for (int cost = 1; cost <= 9; ++cost) scene.terrain.push_back({std::to_string(cost), points(cost)});
  scene.tiles.clear();
  for (const std::string& row : rows) {
    for (const char key : row) scene.tiles.push_back(key == '#' ? 0 : key == '.' ? 1 : key - '0');
  }
  return scene;
}

/// A thin wall left of column `x`, with gaps in some rows.
void addWall(Scene& scene, int x, const std::vector<int>& gaps) {
  scene.edgeKinds = {{"wall", barred}};
  for (int y = 0; y < scene.grid.height; ++y) {
    if (std::ranges::count(gaps, y) == 0) scene.edges.push_back({"wall", {x - 1, y}, {x, y}});
  }
}

} // namespace

TEST_CASE("a choke point's detour is what closing it costs by the reference", "[analysis]") {
  int chokes = 0;
  for (int seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Scene scene = walledGround(dice, static_cast<GridKind>(seed % 6));
    for (const ChokePoint& choke : must(findChokePoints(must(Board::create(scene)), 0))) {
      Scene closed = scene;
      for (const Tile tile : choke.tiles) closed.tiles[tile.y * 16 + tile.x] = 2;
      const auto costIn = [&](const Scene& one) {
        return reference::Solver{one}.distances({choke.to})[choke.from.y * 16 + choke.from.x];
      };
      REQUIRE(costIn(scene) > 0);
      REQUIRE(choke.detour.value_or(-1) == (costIn(closed) < 0 ? -1 : costIn(closed) - costIn(scene)));
      REQUIRE(choke.detour != 0);
      ++chokes;
    }
  }
  CHECK(chokes > 400);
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

TEST_CASE("a mirrored map has the mirrored choke points", "[analysis]") {
  std::size_t chokes = 0;
  for (int seed = 0; seed < 600; ++seed) {
    Dice dice(seed);
    Scene scene = walledGround(dice, static_cast<GridKind>(seed % 6));
    scene.rules.cutCorners = dice.chance(50);
    for (int way = 0; way < 3; ++way) {
      CAPTURE(seed, way);
      const Mirror mirror{scene.grid, way};
      const auto marks = marksOf(scene, mirror);
      REQUIRE(marks == marksOf(mirror(scene), std::identity()));
      chokes += marks.size();
    }
  }
  CHECK(chokes > 1200);
}

TEST_CASE("corners, lone rocks and dead ends are no choke points", "[analysis]") {
  CHECK(chokesOf(drawn({".........", ".........", "...#.#...", ".........", ".........", "......#..", "........."}))
            .empty());
  CHECK(chokesOf(drawn({"...######", ".........", "...###.##", "...###.##"})).empty());
  CHECK(chokesOf(drawn({"...######", ".........", ".........", "...######"})).empty());
}

TEST_CASE("a door is found once, whatever it leads into", "[analysis]") {
  CHECK(chokesOf(drawn({"...#...", ".......", "...#..."})) == "3,1 cut;");
  CHECK(chokesOf(drawn({"...#..", "...#..", "......", "...#..", "...#.."})) == "3,2 cut;");
  CHECK(chokesOf(drawn({"..#..", "..#..", ".....", "..#..", "..#.."})) == "2,2 cut;");
  CHECK(chokesOf(drawn({"...#...", ".......", "...#...", ".......", "...#..."})) == "3,1 +4;3,3 +4;");
}

TEST_CASE("a passage is one choke point however it bends, and one for each way out if it forks", "[analysis]") {
  CHECK(chokesOf(drawn({"...######", ".....####", "...#.#...", "####.....", "######..."})) ==
        "3,1 4,1 4,2 4,3 5,3 cut;");
  CHECK(chokesOf(drawn({"...###...", ".........", "...#.#...", "####.####", "###...###", "###...###"})) ==
        "3,1 cut;5,1 cut;4,2 4,3 cut;");
  CHECK(chokesOf(drawn({".......#", ".......#", "...##..#", "#####..#", "####....", "####....", "####...."})) ==
        "3,0 4,0 5,0 3,1 4,1 5,1 6,1 5,2 6,2 5,3 6,3 cut;");
}

TEST_CASE("a gap in a thin wall is marked on both sides", "[analysis]") {
  for (const GridKind kind : {GridKind::square, GridKind::square8}) {
    Scene scene = drawn(std::vector<std::string>(5, "........"), kind);
    scene.rules.cutCorners = false;
    Scene facing = scene;
    addWall(scene, 3, {2});
    CHECK(chokesOf(scene) == "2,2 3,2 cut;");
    addWall(facing, 3, {2});
    addWall(facing, 5, {2});
    CHECK(chokesOf(facing) == "2,2 3,2 cut;4,2 5,2 cut;");
  }
}

TEST_CASE("a river makes a bridge if it is four times as dear as plain ground", "[analysis]") {
  const auto banks = [](const std::string& river) {
    const std::string row = "..." + river + "...";
    return drawn({row, row, ".......", row, row});
  };
  CHECK(chokesOf(banks("4")) == "3,2 +5;");
  CHECK(chokesOf(banks("3")).empty());
  Scene withRoad = banks("4");
  withRoad.terrain.push_back({"road", points(1) / 4});
  withRoad.tiles[0] = 10;
  CHECK(chokesOf(withRoad) == "3,2 +5;");
}

TEST_CASE("a large unit's choke points are the gaps that it fits through, with all their tiles", "[analysis]") {
  Scene scene =
      drawn({"....#....", ".........", ".........", "....#....", "....#....", "....#....", ".........", "....#...."});
  CHECK(chokesOf(scene) == "4,1 4,2 +10;4,6 +8;");
  scene.units[0].size = 2;
  CHECK(chokesOf(scene) == "4,1 4,2 cut;");
}

TEST_CASE("a rock near a bridge does not hide it", "[analysis]") {
  for (const Tile rock : reference::allTiles({GridKind::square, 3, 10})) {
    CAPTURE(rock.x, rock.y);
    std::vector<std::string> rows(10, ".....#.....");
    rows[4] = rows[5] = "...........";
    rows[rock.y][rock.x] = '#';
    Scene scene = drawn(rows);
    scene.units[0].at = {10, 0};
    CHECK(chokesOf(scene).ends_with("5,4 5,5 cut;"));
  }
}
