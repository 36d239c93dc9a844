#include "reference.hpp"
#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

using namespace tilereach;

namespace {

/// The way must be a cheapest one, and the path must end where the unit can stop.
void requireApproach(const Scene& scene, const Board& board, const Path& goals, const std::optional<Approach>& found) {
  const reference::Solver solver{scene};
  const reference::Values distances = solver.distances(goals);
  REQUIRE((found ? found->cost : -1) == distances[solver.index(scene.units[0].at)]);
  if (!found) return;
  REQUIRE(must(walk(board, 0, found->path)).canStop);
  std::int64_t left = found->cost;
  for (std::size_t at = 1; at < found->path.size(); ++at) {
    left -= solver.step(found->path[at - 1], found->path[at], INT64_MAX).value_or(reference::Solver::Move{}).cost;
    REQUIRE(left == distances[solver.index(found->path[at])]);
  }
  // It does not stop short: some cheapest way goes on only by a step that it cannot take, or cannot stop after.
  if (left == 0) return;
  REQUIRE(std::ranges::any_of(solver.neighbours(found->path.back()), [&](Tile next) {
    const auto move = solver.step(found->path.back(), next, INT64_MAX);
    Path longer = found->path;
    longer.push_back(next);
    return move && distances[solver.index(next)] == left - move->cost && !must(walk(board, 0, longer)).canStop;
  }));
}

} // namespace

TEST_CASE("a range lists its tiles, its targets and where to attack from, as the reference does") {
  int targetsSeen = 0;
  for (int seed = 0; seed < 500; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Scene scene = mixedScene(dice, 12, 8);
    const Range range = must(findRange(must(Board::create(scene)), 0));
    const reference::Solver solver{scene};

    reference::Values listed(scene.tiles.size(), -1);
    for (const ReachedTile tile : range.tiles()) {
      listed[solver.index(tile.at)] = tile.remaining;
      REQUIRE(tile.canStop == solver.canStop(tile.at));
    }
    REQUIRE(listed == solver.remaining(range.start(), range.mp()));

    // Enemies and allies, from anywhere and from here.
    std::array<std::array<std::vector<int>, 2>, 2> targets;
    for (int other = 1; other < std::ssize(scene.units); ++other) {
      const Path stands = solver.attackFrom(solver.units[other]);
      REQUIRE(must(findAttackOn(range, other)) == stands);
      auto& [anywhere, here] = targets[solver.units[other].side == solver.units[0].side ? 1 : 0];
      if (!stands.empty()) anywhere.push_back(other);
      if (std::ranges::count(stands, range.start()) > 0) here.push_back(other);
    }
    for (const bool allies : {false, true}) {
      for (const bool here : {false, true}) REQUIRE(must(findTargets(range, {allies, here})) == targets[allies][here]);
    }
    targetsSeen += static_cast<int>(targets[0][0].size());
    const Tile tile = anyTile(dice, scene.grid);
    REQUIRE(must(findAttackFrom(range, tile)) == solver.attackFrom({.at = tile}));
  }
  CHECK(targetsSeen > 150);
}

TEST_CASE("distances and approaches match the reference, near and far") {
  int ways = 0;
  for (int seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Scene scene = (seed % 3 == 0 ? randomScene : mixedScene)(dice, seed % 15 == 0 ? 70 : 14, 7);
    const Board board = must(Board::create(scene));
    Path goals;
    for (int count = dice.between(0, 3); count > 0; --count) goals.push_back(anyTile(dice, scene.grid));
    REQUIRE(must(findDistances(board, 0, goals)).values == reference::Solver{scene}.distances(goals));
    requireApproach(scene, board, goals, must(findApproach(board, 0, goals)));
    const std::optional<Approach> toEnemy = must(findApproach(board, 0));
    requireApproach(scene, board, reference::Solver{scene}.tilesNextToEnemies(), toEnemy);
    ways += int{toEnemy.has_value()};
  }
  CHECK(ways > 250);
}

TEST_CASE("a way may cost more than any unit's MP") {
  Scene scene = openGround({GridKind::square, 2048, 300}, {0, 0}, limits::cost);
  scene.terrain[0].cost = limits::cost;
  const Board board = must(Board::create(scene));
  const Path goals{{2047, 299}};
  const std::int64_t cost = std::int64_t{limits::cost} * (2047 + 299);
  const Approach way = must(findApproach(board, 0, goals)).value_or(Approach());
  CHECK((way.cost == cost && way.path.size() == 2));
  CHECK(must(findDistances(board, 0, goals)).at({0, 0}) == cost);
}

TEST_CASE("of equally near goals a free one is taken, and a goal must be on the map") {
  Scene scene = openGround({GridKind::square, 5, 1}, {2, 0}, points(5));
  const Path goals{{4, 0}, {0, 0}};
  const auto end = [&] { return must(findApproach(must(Board::create(scene)), 0, goals)).value_or(Approach()).path; };
  CHECK(end() == Path{{2, 0}, {1, 0}, {0, 0}});
  scene.units.push_back({{0, 0}});
  CHECK(end() == Path{{2, 0}, {3, 0}, {4, 0}});
  CHECK(findApproach(must(Board::create(scene)), 0, Path{{5, 0}}).error().code == "scene.offMap");
}
