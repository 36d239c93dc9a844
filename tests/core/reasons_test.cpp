#include "reference.hpp"
#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>

#include <set>

using namespace tilereach;

TEST_CASE("reasons and the MP needed match the reference") {
  std::set<Obstacle> seen;
  for (int seed = 0; seed < 400; ++seed) {
    Dice dice(seed);
    const Scene scene = mixedScene(dice, 7, 7);
    const Range range = must(findRange(must(Board::create(scene)), 0));
    reference::Solver::Solved solved;
    for (const Tile tile : reference::allTiles(scene.grid)) {
      CAPTURE(seed, tile.x, tile.y);
      const Reason found = whyNot(range, tile);
      const Reason expected = reference::Solver{scene}.whyNot(tile, solved);
      REQUIRE(found.obstacle == expected.obstacle);
      REQUIRE(found.mpNeeded == expected.mpNeeded);
      seen.insert(found.obstacle);
    }
  }
  CHECK(seen.size() == 12);
}

TEST_CASE("a way that costs more than any unit may have is short of MP, not cut off") {
  Scene scene = openGround({GridKind::square, 1100, 1}, {0, 0}, points(5));
  scene.terrain[0].cost = limits::cost;
  const Range range = must(findRange(must(Board::create(scene)), 0));
  CHECK(whyNot(range, {1000, 0}).mpNeeded == 1000 * limits::cost);
  CHECK(whyNot(range, {1001, 0}).obstacle == Obstacle::shortOfMp);
  CHECK(!whyNot(range, {1001, 0}).mpNeeded);
  CHECK(whyNot(range, {1100, 0}).obstacle == Obstacle::offMap);
}

TEST_CASE("a walk names its first illegal step") {
  Scene scene = must(parseMap("b1111\n#9111\n11111")).scene;
  scene.grid.kind = GridKind::square8;
  scene.rules.zoc = ZocRule::stop;
  scene.units.push_back({.at = {3, 1}, .team = 1});
  const Board board = must(Board::create(scene));
  const auto check = [&](const Path& path, Obstacle obstacle, int tilesReached) {
    const Walk walked = must(walk(board, 0, path));
    CHECK(walked.obstacle == obstacle);
    CHECK(walked.tilesReached == tilesReached);
    CHECK(!walked.canStop);
  };
  check({}, Obstacle::notAtStart, 0);
  check({{1, 0}}, Obstacle::notAtStart, 0);
  check({{0, 0}, {-1, 0}}, Obstacle::offMap, 1);
  check({{0, 0}, {2, 0}}, Obstacle::notAdjacent, 1);
  check({{0, 0}, {0, 1}}, Obstacle::impassable, 1);
  check({{0, 0}, {1, 1}}, Obstacle::corner, 1);
  check({{0, 0}, {1, 0}, {1, 1}}, Obstacle::shortOfMp, 2);
  check({{0, 0}, {1, 0}, {2, 0}, {3, 0}}, Obstacle::zone, 3);
  check({{0, 0}, {1, 0}, {2, 0}, {3, 1}}, Obstacle::blocked, 3);
}
