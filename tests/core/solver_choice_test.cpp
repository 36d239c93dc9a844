// Fast solvers opt in. These tests reach past the public headers, to give a unit a rule that does not exist yet.
#include "reference.hpp"
#include "scenes.hpp"
#include "search/range_writer.hpp"
#include "search/solvers.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tilereach;

TEST_CASE("a rule that no fast solver claims goes to the general search") {
  constexpr auto ruleOfTomorrow = static_cast<Rule>(31);
  for (int kind = 0; kind < 6; ++kind) {
    // One MP for each of the vector kernels, and one for the buckets.
    for (const int mp : {5, 12, 30, 90}) {
      CAPTURE(kind, mp);
      Scene scene = openGround({static_cast<GridKind>(kind), 40, 40}, {20, 20}, points(mp));
      scene.rules.cutCorners = true;
      const Board board = must(Board::create(scene));
      const Tile start = scene.units[0].at;
      const auto isTakenByFastSolver = [&](const Movement& movement) {
        Levels levels;
        levels.words.resize(movement.stateCount());
        std::vector<std::int32_t> phaseLevels;
        Deadline deadline(board.timeLimit());
        return solveByRounds(movement, start, points(mp), levels) +
                   solveByPricedRounds(movement, start, points(mp), levels, phaseLevels, deadline) +
                   solveByBuckets(movement, start, points(mp), levels) >
               0;
      };
      const Movement today(board.data(), 0);
      const Movement tomorrow = today.with({ruleOfTomorrow});
      CHECK(isTakenByFastSolver(today));
      CHECK(!isTakenByFastSolver(tomorrow));
      CHECK(!isTakenByFastSolver(tomorrow.with({Rule::zonesForbid})));

      Deadline deadline(board.timeLimit());
      const Range range = RangeWriter::solveCompact(board, 0, tomorrow, start, points(mp), deadline);
      CHECK(reference::tabulate(scene.grid, [&](Tile tile) { return range.remaining(tile); }) ==
            reference::Solver{scene}.remaining(start, points(mp)));
    }
  }
}
