#include "reference.hpp"
#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tilereach;

namespace {

/// A board that came by moves, and the scene that it should stand for.
struct Version {
  Board board;
  Scene scene;
};

void requireSame(const Version& version, int unit) {
  Scene left = version.scene;
  const auto isRemoved = [](const Unit& one) { return one.removed; };
  const auto index = static_cast<int>(unit - std::count_if(left.units.begin(), left.units.begin() + unit, isRemoved));
  std::erase_if(left.units, isRemoved);
  const reference::Solver solver{left, index};
  const Range range = must(findRange(version.board, unit));
  REQUIRE(reference::tabulate(left.grid, [&](Tile tile) { return range.remaining(tile); }) ==
          solver.remaining(left.units[index].at, solver.units[index].mpInHand));
  REQUIRE(version.board.unit(unit).value_or(Unit()).mpInHand() == solver.units[index].mpInHand);
  REQUIRE(version.board.unitCount() == std::ssize(version.scene.units));
  for (int other = 0; const Unit& expected : version.scene.units) {
    const Unit& actual = version.board.units()[other];
    REQUIRE(actual.removed == expected.removed);
    REQUIRE(version.board.placeOf(other) == (expected.removed ? std::nullopt : std::optional(expected.at)));
    if (!expected.removed) {
      REQUIRE((actual.at == expected.at && version.board.unitAt(expected.at) == other));
      REQUIRE((actual.mpLeft == expected.mpLeft && actual.moved == expected.moved && actual.team == expected.team));
      if (expected.id) REQUIRE(version.board.unitWithId(*expected.id) == other);
    }
    ++other;
  }
}

/// Makes one random change to the scene, and returns the board with the same.
Result<Board> changed(Dice& dice, const Board& board, Scene& scene, int unit, const Scene& first) {
  const Tile to{dice.between(-1, scene.grid.width), dice.between(0, scene.grid.height - 1)};
  Unit other = dice.oneOf(first.units);
  if (dice.chance(50)) other.id = std::to_string(dice.between(0, 60));
  const int roll = dice.between(0, 99);
  if (roll < 20) {
    other.at = to;
    scene.units.push_back(other);
    return board.add(other);
  }
  if (roll < 35) {
    other.at = scene.units[unit].at;
    scene.units[unit] = other;
    return board.update(unit, other);
  }
  if (roll < 38) {
    const Scene rested = reference::rested(scene);
    for (std::size_t one = 0; one < scene.units.size(); ++one) {
      if (scene.units[one].team == other.team) scene.units[one] = rested.units[one];
    }
    return board.newTurn(other.team);
  }
  if (roll < 43) {
    scene.edges = first.edges;
    scene.edges.resize(dice.chance(30) ? 0 : dice.between(0, static_cast<int>(first.edges.size())));
    return board.withEdges(scene.edges);
  }
  scene.units[unit].at = to;
  scene.units[unit].removed = roll < 45;
  return roll < 45 ? board.remove(unit) : board.move(unit, to);
}

/// A path from a tile that goes anywhere, and so is often illegal.
Path ramble(Dice& dice, const reference::Solver& solver, Tile start) {
  Path path{start};
  for (int steps = dice.between(0, 6); steps > 0 && !solver.neighbours(path.back()).empty(); --steps)
    path.push_back(dice.oneOf(solver.neighbours(path.back())));
  return path;
}

} // namespace

TEST_CASE("every board of a branching game answers as the reference does, however old") {
  for (int seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    // Armies are kept in another way past 64 units, which the second kind grows through.
    const int least = std::array{70, 50, 8}[seed % 3];
    Scene scene = mixedScene(dice, 1, 1);
    while (std::ssize(scene.units) < least) scene = mixedScene(dice, 24, least == 70 ? 150 : least + 12);
    std::vector<Version> versions{{must(Board::create(scene)), scene}};
    const auto anyOf = [&](const auto& list) { return dice.between(0, static_cast<int>(list.size()) - 1); };
    while (versions.size() < 250) {
      const int latest = static_cast<int>(versions.size()) - 1;
      Version next = versions[std::max(0, latest - (dice.chance(15) ? dice.between(1, 3) : 0))];
      const int unit = anyOf(next.scene.units);
      if (next.scene.units[unit].removed) continue;
      const Result<Board> board = changed(dice, next.board, next.scene, unit, scene);
      REQUIRE(bool(board) == bool(Board::create(next.scene)));
      if (board) versions.push_back({*board, next.scene});
    }
    for (int check = 0; check < 30; ++check) {
      const Version& version = versions[anyOf(versions)];
      const int unit = anyOf(version.scene.units);
      if (!version.scene.units[unit].removed) requireSame(version, unit);
    }
  }
}

TEST_CASE("travel plays a path as far as it is legal, and only another unit or its zone takes the rest of the MP") {
  int ambushes = 0;
  for (int seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Scene scene = mixedScene(dice, 6, 8);
    const reference::Solver solver{scene};
    const Path path = ramble(dice, solver, scene.units[0].at);
    Path legal = path;
    while (solver.follow(legal).left < 0) legal.pop_back();
    Path walked = legal;
    while (!solver.canStop(walked.back())) walked.pop_back();

    const Travel done = must(travel(must(Board::create(scene)), 0, path));
    const Unit after = done.board.unit(0).value_or(Unit());
    REQUIRE((done.path == walked && after.at == walked.back() && done.harm == solver.follow(walked).harm));
    REQUIRE((done.tilesReached == std::ssize(legal) && (done.obstacle == Obstacle::none) == (legal == path)));
    REQUIRE(after.moved == (scene.units[0].moved || walked.size() > 1));
    const Path oneMore(path.begin(), path.begin() + std::min(std::ssize(legal) + 1, std::ssize(path)));
    const bool isAmbush =
        done.obstacle == Obstacle::blocked || done.obstacle == Obstacle::zone ||
        (legal != path && reference::Solver{scene, 0, reference::Ignoring::units}.follow(oneMore).left >= 0);
    REQUIRE(after.mpLeft == (isAmbush ? 0 : solver.follow(walked).left));
    ambushes += int{isAmbush};
  }
  CHECK(ambushes > 100);
}

TEST_CASE("a move in two parts costs what it does in one") {
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Scene scene = mixedScene(dice, 8, 4);
    if (scene.edges.empty() && !scene.classes[0].traits.size) scene.rules.secondDiagonal = points(1);
    const Board board = must(Board::create(scene));
    const Range range = must(findRange(board, 0));
    const ReachedTile end = dice.oneOf(range.tiles());
    const Path path = range.pathTo(end.at);
    const Travel first = must(travel(board, 0, std::span(path).first(dice.between(1, static_cast<int>(path.size())))));
    const Walk second = must(walk(first.board, 0, std::span(path).subspan(first.path.size() - 1)));
    REQUIRE((second.obstacle == Obstacle::none && second.mpLeft == end.remaining));
    REQUIRE(must(findRange(first.board, 0)).remaining(end.at) == end.remaining);
  }
}

TEST_CASE("a what-if may give any trait, and leaves the board as it is") {
  Scene scene = openGround({GridKind::square, 5, 1}, {0, 0}, points(1));
  scene.units.push_back({.at = {3, 0}, .team = 1});
  const Board board = must(Board::create(scene));
  CHECK(must(findTargets(must(findRange(board, 0, {.traits = Traits{.attack = Attack{2, 2}}})))) == std::vector{1});
  CHECK(must(findTargets(must(findRange(board, 0)))).empty());
  CHECK(must(findRange(board, 0, {Tile{2, 0}, points(2), Traits{.passEnemies = true}})).table() == "0 1 2 1 0");
  CHECK(findRange(board, 0, {.traits = Traits{.size = 9}}).error().message == "whatIf.size must be from 1 to 8.");
}

TEST_CASE("a removed unit is unknown, and neither blocks nor threatens") {
  Scene scene = openGround({GridKind::square, 4, 1}, {0, 0}, points(3));
  scene.units.push_back({.at = {1, 0}, .mp = points(1), .team = 1, .attack = AttackReach{}});
  const Board before = must(Board::create(scene));
  const Board board = must(before.remove(1));
  CHECK(must(findRange(board, 0)).table() == "3 2 1 0");
  CHECK(must(findDanger(board, 0)).at({0, 0}) == 0);
  CHECK(!must(findApproach(board, 0)));
  CHECK(findRange(board, 1).error().code == "scene.unknownUnit");
  CHECK(board.move(1, {3, 0}).error().code == "scene.unknownUnit");
  CHECK(before.move(0, {1, 0}).error().message == "units[0] is at (1, 0), where units[1] stands.");
  CHECK(before.move(0, {4, 0}).error().code == "scene.offMap");
  CHECK(!must(board.withUnits({board.units().begin(), board.units().end()})).unitAt({1, 0}));
}

TEST_CASE("every long job ends at the board's time limit, which later boards keep") {
  Scene scene = openGround({GridKind::square, 400, 400}, {0, 0}, limits::mp);
  scene.rules.lastStep = LastStep::anyLeft;
  scene.units[0].attack = AttackReach{};
  scene.units.push_back({.at = {399, 399}, .team = 1});
  const Board patient = must(Board::create(scene));
  const Board hasty = must(patient.withTimeLimit(1e-9).move(0, {1, 0}));
  const auto isRefused = [](const auto& result) { return !result && result.error().code == "limit.work"; };
  const Path goals{{399, 0}};
  CHECK(isRefused(findRange(hasty, 0)));
  CHECK(isRefused(findAttack(hasty, 0)));
  CHECK(isRefused(findDanger(hasty, 1)));
  CHECK(isRefused(findThreats(hasty, 1, {5, 5})));
  CHECK(isRefused(findMobility(hasty, 0)));
  CHECK(isRefused(findTurns(hasty, 0)));
  CHECK(isRefused(findRoute(hasty, 0, {398, 399})));
  CHECK(isRefused(findDistances(hasty, 0, goals)));
  CHECK(isRefused(findReason(must(findRange(hasty, 0, {.mp = 0})), {398, 399})));
  CHECK(isRefused(findApproach(hasty, 0)));
  CHECK(must(findRange(patient, 0)).count() == 400 * 400 - 1);
  CHECK(must(findApproach(patient, 0)).value_or(Approach()).cost == points(2 * 399 - 1));
}
