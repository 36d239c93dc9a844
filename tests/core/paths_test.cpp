#include "reference.hpp"
#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

using namespace tilereach;
using reference::allTiles;
using Arrival = reference::Solver::Arrival;

namespace {

int bendsOf(const Path& path) {
  int bends = 0;
  for (std::size_t at = 2; at < path.size(); ++at) bends += int{path[at] + path[at - 2] != path[at - 1] + path[at - 1]};
  return bends;
}

/// The path must be legal by the reference, and `walk` must agree on what comes of it.
Arrival checkedArrival(const reference::Solver& solver, const Range& range, const Path& path, Tile target) {
  REQUIRE((!path.empty() && path.front() == range.start() && path.back() == target));
  const Arrival arrival = solver.follow(path);
  const Walk walked = must(walk(range.board(), 0, path));
  REQUIRE((walked.mpLeft == arrival.left && walked.harm == arrival.harm && walked.cost == arrival.cost));
  REQUIRE(walked.canStop == range.canStop(target));
  return arrival;
}

} // namespace

TEST_CASE("every cheapest and safest path is the best of all legal ones, and each step back is its last") {
  int safer = 0;
  for (int seed = 0; seed < 900; ++seed) {
    Dice dice(seed);
    Scene scene = seed % 9 == 0 ? randomScene(dice, 10, 7) : mixedScene(dice, 9, 7);
    if (seed % 3 == 1) {
      for (Terrain& terrain : scene.terrain) terrain.harm = dice.oneOf<int>({0, 0, 1, 3});
    }
    const Range range = must(findRange(must(Board::create(scene)), 0));
    const reference::Solver solver{scene};
    const auto arrivals = solver.arrivals();
    std::vector<std::optional<Tile>> before(scene.tiles.size());
    range.forEachStep([&](Tile tile, Points /*left*/, Tile from) { before[solver.index(tile)] = from; });
    for (const Tile target : allTiles(scene.grid)) {
      CAPTURE(seed, target.x, target.y);
      const std::vector<Arrival>& all = arrivals[solver.index(target)];
      const Path path = range.pathTo(target);
      REQUIRE(range.canStop(target) == (!all.empty() && solver.canStop(target)));
      if (all.empty()) {
        REQUIRE((path.empty() && range.safestPathTo(target).empty() && !before[solver.index(target)]));
        continue;
      }
      const auto byMp = [](Arrival one) { return std::array{-one.left, one.harm, one.cost}; };
      const auto byHarm = [](Arrival one) { return std::array{one.harm, -one.left}; };
      const Arrival cheapest = checkedArrival(solver, range, path, target);
      const Arrival safest = checkedArrival(solver, range, range.safestPathTo(target), target);
      REQUIRE(byMp(cheapest) == byMp(std::ranges::min(all, {}, byMp)));
      REQUIRE(byHarm(safest) == byHarm(std::ranges::min(all, {}, byHarm)));
      REQUIRE(before[solver.index(target)] == path[path.size() == 1 ? 0 : path.size() - 2]);
      safer += int{safest.harm < cheapest.harm};
    }
  }
  CHECK(safer > 500);
}

TEST_CASE("on open ground a path bends at most once, and twice round a trap") {
  for (const GridKind kind : {GridKind::square, GridKind::square8}) {
    const Range range = must(findRange(must(Board::create(openGround({kind, 15, 15}, {6, 8}, points(30)))), 0));
    for (const Tile target : allTiles(range.board().grid())) REQUIRE(bendsOf(range.pathTo(target)) <= 1);
  }
  Scene scene = openGround({GridKind::square, 9, 9}, {0, 0}, points(30));
  scene.terrain[1] = {.key = "trap", .cost = points(1), .harm = 1};
  scene.tiles[8] = 1;
  const Range range = must(findRange(must(Board::create(scene)), 0));
  CHECK(bendsOf(range.pathTo({8, 8})) <= 2);
  CHECK(std::ranges::count(range.pathTo({8, 8}), Tile{8, 0}) == 0);
}

TEST_CASE("weighing harm against MP ends at the board's time limit") {
  Scene scene = openGround({GridKind::square, 300, 300}, {0, 0}, points(250));
  scene.terrain[1] = {.key = "trap", .cost = points(1), .harm = 1};
  Dice dice(1);
  for (std::uint16_t& tile : scene.tiles) tile = dice.chance(50) ? 1 : 0;
  const Result<Range> range = findRange(must(Board::create(scene)).withTimeLimit(1e-9), 0);
  REQUIRE(range);
  CHECK(findPath(*range, {120, 120}, PathChoice::safest).error().code == "limit.work");
  CHECK(findStepsBack(*range).error().code == "limit.work");
}
