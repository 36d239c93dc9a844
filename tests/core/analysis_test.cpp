#include "reference.hpp"
#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

using namespace tilereach;
using reference::Values;

namespace {

template <class Value> Values valuesOf(const Table<Value>& table) { return {table.values.begin(), table.values.end()}; }

/// By the reference solver, with no shortcut.
std::vector<int> attackersOf(const Scene& now, int victim) {
  const Scene scene = reference::rested(now);
  std::vector<int> attackers;
  for (int unit = 0; unit < std::ssize(scene.units); ++unit) {
    const reference::Solver solver{scene, unit};
    const reference::FullUnit& target = solver.units[victim];
    if (solver.units[unit].side != target.side && !solver.attackFrom(target).empty()) attackers.push_back(unit);
  }
  return attackers;
}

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

TEST_CASE("exposure and attackers match moving the unit and solving every enemy again", "[analysis]") {
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Scene scene = (seed % 3 == 0 ? mixedScene : randomScene)(dice, 7, 6);
    const Board board = must(Board::create(scene));
    const int victim = seed % 2 == 0 ? 0 : dice.between(0, static_cast<int>(scene.units.size()) - 1);
    const Range range = must(findRange(board, 0));
    const Table<std::int16_t> exposure = must(findExposure(board, 0, victim));
    for (const Tile tile : reference::allTiles(scene.grid)) {
      REQUIRE(exposure.at(tile).has_value() == range.canStop(tile));
      if (!range.canStop(tile)) continue;
      Scene after = scene;
      after.units[0].at = tile;
      const std::vector<int> expected = attackersOf(after, victim);
      REQUIRE(exposure.at(tile) == std::ssize(expected));
      const Board moved = must(board.move(0, tile));
      std::vector<int> attackers;
      for (const auto& [unit, path] : must(findAttackers(moved, victim))) {
        REQUIRE(must(walk(moved.newTurn(scene.units[unit].team), unit, path)).canStop);
        attackers.push_back(unit);
      }
      REQUIRE(attackers == expected);
    }
  }
}

TEST_CASE("exposure is the same where long ranges are retraced and not solved", "[analysis]") {
  for (int seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Scene scene = openGround({static_cast<GridKind>(seed % 6), 30, 30}, {15, 15}, points(4));
    for (std::uint16_t& tile : scene.tiles) tile = dice.chance(15) ? 1 : 0;
    scene.rules.zoc = seed % 2 == 0 ? ZocRule::stop : ZocRule::forbid;
    scene.units.push_back({.at = {6, 12}, .mp = points(18), .team = 1, .attack = AttackReach{1, 1}});
    scene.units.push_back({.at = {19, 14}, .mp = points(1)});
    const Board board = must(Board::create(scene));
    for (const int victim : {0, 2}) {
      const Table<std::int16_t> exposure = must(findExposure(board, 0, victim));
      for (const Tile tile : reference::allTiles(scene.grid)) {
        if (exposure.at(tile))
          REQUIRE(exposure.at(tile) == std::ssize(must(findAttackers(must(board.move(0, tile)), victim))));
      }
    }
  }
}

TEST_CASE("the front and unreachable ground match each unit's turns by the reference", "[analysis]") {
  for (int seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Scene scene = randomScene(dice, 7, 6);
    const Board board = must(Board::create(scene));
    const std::vector<Tile> tiles = reference::allTiles(scene.grid);
    const Front front = must(findFront(board, tiles));
    const std::size_t teams = front.teams.size();
    std::vector<std::optional<int>> arrivals(tiles.size() * teams);
    Values unreachable;
    const std::vector<reference::FullUnit> full = reference::fullUnitsOf(scene);
    Scene alone = scene;
    alone.units = {scene.units[0]};
    for (const Tile tile : tiles) unreachable.push_back(must(Board::create(alone)).canStand(0, tile) ? 1 : -1);
    for (int unit = 0; unit < std::ssize(scene.units); ++unit) {
      const Unit& own = scene.units[unit];
      int lowest = own.team;
      for (std::size_t other = 0; other < full.size(); ++other) {
        if (full[other].side == full[unit].side) lowest = std::min(lowest, scene.units[other].team);
      }
      const auto team = std::ranges::find(front.teams, lowest) - front.teams.begin();
      REQUIRE(team < std::ssize(front.teams));
      const Values turns = reference::Solver{scene, unit}.turns();
      alone.units = {own};
      alone = reference::rested(alone);
      const Values turnsAlone = reference::Solver{alone}.turns();
      const bool isAlike = full[unit].side == full[0].side && own.className == scene.units[0].className;
      for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
        std::optional<int>& least = arrivals[tile * teams + team];
        if (turns[tile] >= 0 && (!least || turns[tile] < least)) least = static_cast<int>(turns[tile]);
        if (isAlike && turnsAlone[tile] >= 0 && unreachable[tile] > 0) unreachable[tile] = 0;
      }
    }
    REQUIRE(front.arrivals == arrivals);
    REQUIRE(valuesOf(must(findUnreachable(board, 0))) == unreachable);
    for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
      const auto byTeam = std::span(arrivals).subspan(tile * teams, teams);
      const auto least = std::ranges::min_element(byTeam, {}, [](auto turns) { return turns.value_or(INT32_MAX); });
      REQUIRE(front.turns.at(tiles[tile]) == *least);
      const auto first = std::ranges::count(byTeam, *least) > 1 ? std::ssize(byTeam) : least - byTeam.begin();
      REQUIRE(front.first.at(tiles[tile]).value_or(-1) == (*least ? first : -1));
    }
  }
}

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
