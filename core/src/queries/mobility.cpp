// Mobility: one range for each tile.
#include <tilereach/overlays.hpp>

#include "board/checks.hpp"
#include "search/range_writer.hpp"
#include "support/deadline.hpp"

namespace tilereach {

Result<Table<std::int32_t>> findMobility(const Board& board, int unit, const Progress& progress) {
  if (auto error = validateQuery(board, unit)) return *error;
  const Grid& grid = board.grid();
  const Movement movement = Movement(board.data(), unit).inNewTurn();
  const Points mp = board.data().army.traits(unit).mp;
  Table<std::int32_t> table{grid.box(), std::vector<std::int32_t>(areaOf(grid.box()), -1)};
  Deadline deadline(board.timeLimit(), progress, table.values.size());
  Range range;
  for (const int y : scattered(grid.height)) {
    for (int x = 0; x < grid.width; ++x) {
      if (movement.obstacleToStanding({x, y}) == Obstacle::none) {
        RangeWriter::solve(range, movement, {x, y}, mp, deadline);
        table.values[y * grid.width + x] = range.count();
      }
      if (!deadline.finishPart()) return errorOf(deadline);
    }
  }
  return table;
}

} // namespace tilereach
