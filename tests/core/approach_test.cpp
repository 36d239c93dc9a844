#include "reference.hpp"
#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <tuple>

using namespace tilereach;
using reference::Values;

namespace {

using GivenGoals = std::optional<Path>;

std::optional<Approach> approachOf(const Board& board, const GivenGoals& goals, ApproachOptions options = {}) {
  return must(goals ? findApproach(board, 0, *goals, options) : findApproach(board, 0, options));
}

GivenGoals randomGoals(Dice& dice, const Grid& grid) {
  if (dice.chance(60)) return {};
  Path goals;
  for (int count = dice.between(1, 3); count > 0; --count) goals.push_back(anyTile(dice, grid));
  return goals;
}

Scene alone(Scene scene) {
  scene.units.resize(1);
  return scene;
}

/// Where a march of unit 0 may end, by the reference.
struct Ends {
  Path tiles;
  bool areGoals = false;
};

/// The unit moves in `ground`, which may lack the other units of `scene`. Empty if it has nothing to head for.
Ends endsOf(const Scene& scene, const Scene& ground, const GivenGoals& given) {
  const reference::Solver solver{scene};
  const Path goals = given ? *given : solver.tilesToStrikeFrom();
  const Values turns = reference::Solver{ground}.turns();
  const Scene empty = alone(scene);
  const Values distances = reference::Solver{empty}.distances(goals);
  const auto stepsFrom = [&](Tile tile) {
    if (given) return solver.distance(Path{tile}, goals);
    int least = INT32_MAX;
    for (const reference::FullUnit& other : solver.units) {
      if (other.side != solver.units[0].side)
        least = std::min(least, solver.distance(solver.ownBody(tile), solver.body(other.at, other.size)));
    }
    return least;
  };
  if (stepsFrom(scene.units[0].at) == INT32_MAX) return {};
  const auto nearness = [&](Tile tile) {
    const std::int64_t distance = distances[solver.index(tile)];
    return std::pair(distance < 0, distance < 0 ? stepsFrom(tile) : distance);
  };
  Path tiles = reference::allTiles(scene.grid);
  std::erase_if(tiles, [&](Tile tile) { return turns[solver.index(tile)] < 0; });
  const auto nearest = nearness(std::ranges::min(tiles, {}, nearness));
  std::erase_if(tiles, [&](Tile tile) { return nearness(tile) != nearest; });
  return {tiles, std::ranges::count(goals, tiles[0]) > 0};
}

/// For each tile, the fewest turns to one of `ends` and the lowest price in so few, by trying every move of every turn.
std::vector<std::pair<int, std::int64_t>> restOfWay(const Scene& scene, const Path& ends) {
  const reference::Solver solver{scene};
  const Path tiles = reference::allTiles(scene.grid);
  std::vector<std::vector<std::pair<int, std::int64_t>>> moves(tiles.size());
  Scene moved = reference::rested(scene);
  for (const Tile from : tiles) {
    if (!solver.canStop(from)) continue;
    moved.units[0].at = from;
    for (int to = 0; const auto& arrivals : reference::Solver{moved}.arrivals()) {
      if (!arrivals.empty() && solver.canStop(tiles[to]))
        moves[solver.index(from)].emplace_back(to,
                                               std::ranges::min(arrivals, {}, &reference::Solver::Arrival::cost).cost);
      ++to;
    }
  }
  std::vector<std::pair<int, std::int64_t>> rest(tiles.size(), {1'000'000, 0});
  for (const Tile end : ends) rest[solver.index(end)] = {0, 0};
  for (auto before = decltype(rest)(); before != rest;) {
    before = rest;
    for (std::size_t from = 0; from < tiles.size(); ++from) {
      for (const auto& [to, price] : moves[from])
        rest[from] = std::min(rest[from], {rest[to].first + 1, rest[to].second + price});
    }
  }
  return rest;
}

Approach expectedWay(const Scene& scene, const Ends& ends) {
  const reference::Solver solver{scene};
  const Tile start = scene.units[0].at;
  if (std::ranges::count(ends.tiles, start) > 0) return {{start}, 0, 0, ends.areGoals};
  const auto rest = restOfWay(scene, ends.tiles);
  const auto arrivals = solver.arrivals();
  const auto arrivalOn = [&](Tile tile) {
    return std::ranges::min(arrivals[solver.index(tile)], {},
                            [](auto one) { return std::tuple(-one.left, one.harm, one.cost); });
  };
  Path stops = reference::allTiles(scene.grid);
  std::erase_if(stops, [&](Tile tile) { return arrivals[solver.index(tile)].empty() || !solver.canStop(tile); });
  const Tile best = std::ranges::min(stops, {}, [&](Tile tile) {
    const auto [turns, price] = rest[solver.index(tile)];
    return std::tuple(turns, arrivalOn(tile).harm, price, -arrivalOn(tile).left);
  });
  const auto [turns, price] = rest[solver.index(best)];
  return {must(findRange(must(Board::create(scene)), 0)).pathTo(best), arrivalOn(best).cost + price, turns + 1,
          ends.areGoals};
}

/// Returns the turns that it promised.
int requireWay(const Scene& scene, const GivenGoals& goals, bool ignoreUnits) {
  const Board board = must(Board::create(scene));
  const Scene ground = ignoreUnits ? alone(scene) : scene;
  const Ends ends = endsOf(scene, ground, goals);
  const std::optional<Approach> way = approachOf(board, goals, {ignoreUnits});
  REQUIRE(way.has_value() == !ends.tiles.empty());
  if (!way) return 0;
  const Approach expected = expectedWay(ground, ends);
  REQUIRE(std::tuple(way->turns, way->cost, way->arrives) ==
          std::tuple(expected.turns, expected.cost, expected.arrives));
  REQUIRE(way->path == must(travel(board, 0, expected.path)).path);
  return way->turns;
}

/// Mixed ground with some units, on which the summed prices say nearly all.
Scene countryside(Dice& dice, Grid grid) {
  Scene scene = openGround(grid, {0, dice.between(0, grid.height - 1)}, points(dice.between(2, 7)));
  scene.terrain = {{"1", points(1)}, {"2", points(2)}, {"3", points(3)}, {"9", points(9)}, {"#", {}}};
  for (std::uint16_t& tile : scene.tiles) tile = dice.oneOf<std::uint16_t>({0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4});
  scene.rules.zoc = dice.oneOf<ZocRule>({ZocRule::none, ZocRule::stop});
  scene.units[0].attack = AttackReach{1, dice.between(1, 3)};
  for (int x = 1; x < grid.width; x += dice.between(1, 3)) {
    const bool isEnemy = x > grid.width - 5;
    scene.units.push_back({.at = {x, dice.between(0, grid.height - 1)}, .team = int{isEnemy}});
  }
  return scene;
}

} // namespace

TEST_CASE("an approach is the best of all ways by the reference, under every rule", "[approach]") {
  int longWays = 0;
  for (int seed = 0; seed < 1500; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Scene scene = (seed % 3 == 0 ? randomScene : mixedScene)(dice, 8, 7);
    if (dice.chance(70)) scene.units[0].mp = dice.oneOf<Points>({100, 200, 250, 300});
    const GivenGoals goals = randomGoals(dice, scene.grid);
    longWays += int{requireWay(scene, goals, seed % 5 == 0) > 1};
  }
  CHECK(longWays > 120);
}

TEST_CASE("so is a far one, however little of the map it solves", "[approach]") {
  int turns = 0;
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Grid grid{dice.oneOf<GridKind>({GridKind::square, GridKind::square, GridKind::hexOddR}), 24, 5};
    turns += requireWay(countryside(dice, grid), {}, false);
  }
  CHECK(turns > 150);
}

TEST_CASE("a unit that follows its approach arrives in the turns that were promised, and then stays", "[approach]") {
  int turnsMarched = 0;
  for (int seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Scene scene = seed % 10 == 0 ? countryside(dice, {GridKind::square, 40, 12}) : mixedScene(dice, 16, 10);
    if (dice.chance(50)) scene.units[0].mp = dice.oneOf<Points>({100, 200, 250, 300});
    const GivenGoals goals = randomGoals(dice, scene.grid);
    Board board = must(Board::create(scene));
    const Ends ends = endsOf(scene, scene, goals);
    if (ends.tiles.empty()) continue;
    const int promised = approachOf(board, goals).value_or(Approach()).turns;
    for (int turnsLeft = promised; turnsLeft >= 0; --turnsLeft) {
      const Approach way = approachOf(board, goals).value_or(Approach());
      REQUIRE(std::pair(way.turns, way.arrives) == std::pair(turnsLeft, ends.areGoals));
      REQUIRE(must(walk(board, 0, way.path)).canStop);
      const bool isThere = std::ranges::count(ends.tiles, way.path.front()) > 0;
      REQUIRE(isThere == (turnsLeft == 0));
      if (isThere) REQUIRE(way.path.size() == 1);
      board = must(travel(board, 0, way.path)).board.newTurn(scene.units[0].team);
    }
    turnsMarched += promised;
  }
  CHECK(turnsMarched > 1000);
}

TEST_CASE("a goal that is taken or walled in does not make it search the whole map", "[approach]") {
  Scene scene = openGround({GridKind::square, 1024, 1024}, {5, 5}, points(3));
  scene.terrain.push_back({"#", {}});
  for (const Tile tile : reference::allTiles({GridKind::square, 5, 5})) {
    const bool isWall = tile.x % 4 == 0 || tile.y % 4 == 0;
    if (isWall) scene.tiles[(tile.y + 3) * 1024 + tile.x + 12] = static_cast<std::uint16_t>(scene.terrain.size() - 1);
  }
  scene.units.push_back({.at = {14, 5}, .team = 1});
  scene.units.push_back({.at = {5, 13}});
  // The clock is first read after a set amount of work, so any search of much of the map is refused.
  const Board board = must(Board::create(scene)).withTimeLimit(-1);
  const auto summary = [&](const GivenGoals& goals) {
    const Approach way = approachOf(board, goals).value_or(Approach());
    return std::tuple(way.turns, way.cost, way.arrives);
  };
  CHECK(summary({}) == std::tuple(2, points(6), false));
  CHECK(summary(Path{{5, 13}}) == std::tuple(3, points(7), false));
  CHECK(!findTurns(board, 0));
}

TEST_CASE("a way may cost more than any unit's MP, and a goal must be on the map", "[approach]") {
  Scene scene = openGround({GridKind::square, 2048, 300}, {0, 0}, limits::cost);
  scene.terrain[0].cost = limits::cost;
  const Board board = must(Board::create(scene));
  const Path goals{{2047, 299}};
  const std::int64_t cost = std::int64_t{limits::cost} * (2047 + 299);
  const Approach way = approachOf(board, goals).value_or(Approach());
  CHECK((way.cost == cost && way.turns == 2047 + 299 && way.path.size() == 2));
  CHECK(must(findDistances(board, 0, goals)).at({0, 0}) == cost);
  CHECK(findApproach(board, 0, Path{{0, 300}}).error().code == "scene.offMap");
  CHECK(!approachOf(board, Path()));
}
