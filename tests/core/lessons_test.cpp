#include "lessons/slips.hpp"
#include "reference.hpp"
#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tilereach;

namespace {

Range rangeOf(const Scene& scene) { return must(findRange(must(Board::create(scene)), 0)); }

} // namespace

TEST_CASE("both traces end in the solver's own table") {
  int complete = 0;
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Scene scene = mixedScene(dice, 7, 5);
    const Range range = rangeOf(scene);
    for (const Method method : {Method::rounds, Method::scan}) {
      const Trace traced = trace(range, method);
      if (!traced.complete) continue;
      ++complete;
      reference::Values table(scene.tiles.size(), -1);
      for (const Visit& visit : traced.visits) {
        // With 5-10-5 diagonals a tile has two values, and the better one counts.
        std::int64_t& best = table[visit.to.y * scene.grid.width + visit.to.x];
        if (visit.outcome == Outcome::recorded) best = std::max<std::int64_t>(best, visit.offer);
      }
      REQUIRE(table == reference::tabulate(scene.grid, [&](Tile tile) { return range.remaining(tile); }));
    }
  }
  CHECK(complete > 590);
}

TEST_CASE("each method tries its neighbours in its own order") {
  const Range range = rangeOf(openGround({GridKind::square, 3, 3}, {1, 1}, 0));
  const auto order = [&](Method method) {
    Path tiles;
    for (const Visit& visit : trace(range, method).visits) tiles.push_back(visit.to);
    return tiles;
  };
  CHECK(order(Method::rounds) == Path{{1, 1}, {0, 1}, {2, 1}, {1, 0}, {1, 2}});
  CHECK(order(Method::scan) == Path{{1, 1}, {1, 0}, {1, 2}, {0, 1}, {2, 1}});
}

TEST_CASE("a trace of a big range is cut") {
  const Range range = rangeOf(openGround({GridKind::square, 400, 400}, {200, 200}, limits::mp));
  for (const Method method : {Method::rounds, Method::scan}) {
    const Trace traced = trace(range, method);
    CHECK(!traced.complete);
    CHECK(traced.visits.size() == traceLimit);
  }
}

TEST_CASE("the highest neighbour is the way back with tile costs alone, but not with dear diagonals") {
  Scene scene = must(parseMap("b1\n19")).scene;
  scene.units[0].mp = points(20);
  CHECK(highestNeighbourPath(rangeOf(scene), {1, 1}) == Path{{0, 0}, {1, 0}, {1, 1}});
  scene.grid.kind = GridKind::square8;
  scene.rules.diagonalCost = 150;
  const Range range = rangeOf(scene);
  CHECK(must(walk(range.board(), 0, highestNeighbourPath(range, {1, 1}))).cost == 1350);
  CHECK(must(walk(range.board(), 0, range.pathTo({1, 1}))).cost == 1000);
}

TEST_CASE("paying for the tile left shifts every cost by a tile") {
  CHECK(payingForTileLeft(rangeOf(must(parseMap("b321#1")).scene)).table() == "9 8 5 3 - -");
}
