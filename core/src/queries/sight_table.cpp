// The table of what a unit sees.
#include <tilereach/overlays.hpp>

#include "board/checks.hpp"
#include "rules/sight.hpp"
#include "support/deadline.hpp"

namespace tilereach {

Result<Table<std::int16_t>> findSight(const Board& board, int unit, const Progress& progress) {
  if (auto error = validateQuery(board, unit)) return *error;
  const Ground& ground = *board.data().ground;
  const Grid& grid = ground.grid;
  Table<std::int16_t> table{grid.box(), std::vector<std::int16_t>(areaOf(grid.box()), 1)};
  if (!blocksSight(ground)) return table;
  const Body viewer = board.data().army.bodyOf(unit);
  Deadline deadline(board.timeLimit(), progress, table.values.size());
  for (const int y : scattered(grid.height)) {
    for (int x = 0; x < grid.width; ++x) {
      std::int64_t work = 0;
      table.values[y * grid.width + x] = std::int16_t{sees(ground, viewer, {x, y}, work)};
      if (!deadline.spend(work) || !deadline.finishPart()) return errorOf(deadline);
    }
  }
  return table;
}

} // namespace tilereach
