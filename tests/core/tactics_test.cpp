#include "reference.hpp"
#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

using namespace tilereach;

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

TEST_CASE("distances match the reference, near and far") {
  for (int seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Scene scene = (seed % 3 == 0 ? randomScene : mixedScene)(dice, seed % 15 == 0 ? 70 : 14, 7);
    Path goals;
    for (int count = dice.between(0, 3); count > 0; --count) goals.push_back(anyTile(dice, scene.grid));
    REQUIRE(must(findDistances(must(Board::create(scene)), 0, goals)).values ==
            reference::Solver{scene}.distances(goals));
  }
}
