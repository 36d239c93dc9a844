// Decides whether a query fits the vector rounds, and scales it to bytes.
#include "search/rounds.hpp"

#include "search/solvers.hpp"

namespace tilereach {
namespace {

/// Past this reach, the rounds are worth their time only if the range is more than a few corridors.
constexpr int longestUncheckedReach = rounds::stripReach;
/// On a low map they are soon done anyway.
constexpr int mostUncheckedRows = 32;
/// Of the 113 tiles within seven steps.
constexpr int fewestTilesInOpenCountry = 32;

bool isInCorridors(const rounds::Query& query, Levels& levels) {
  const rounds::Query probe{
      {query.movement, query.start, rounds::nearReach}, query.startLevel, query.costs, query.scratch};
  const int count = rounds::nearby(probe, levels);
  // By the map's edge fewer tiles exist, so the count is weighed against the box.
  constexpr int fullBox = (2 * rounds::nearReach + 1) * (2 * rounds::nearReach + 1);
  return count > 0 && count * fullBox < fewestTilesInOpenCountry * levels.box.width * levels.box.height;
}

} // namespace

int roundedUpForRounds(int steps) {
  return steps <= rounds::nearReach ? rounds::nearReach : std::max(steps, rounds::stripReach);
}

int solveByRounds(const Movement& movement, Tile start, Points mp, Levels& levels, Scratch& scratch,
                  const Box* needed) {
  const bool hasFourWays = movement.grid().kind == GridKind::square;
  if (!plainRoundsRules.covers(movement.ruleSet())) return 0;
  const int reach = movement.reach(mp);
  if (reach > (hasFourWays ? rounds::longestCheckerboardReach : rounds::longestRowReach)) return 0;
  const ByteCosts* costs = &movement.costs().bytes;
  if (const Points scale = rounds::scaleFor(movement, mp); scale != costs->scale) {
    scratch.finerCosts.assign(movement.costs().bySlot, scale);
    costs = &scratch.finerCosts;
  }
  const int startLevel = mp / costs->scale + 1;
  if (startLevel > UINT8_MAX) return 0;
  levels.rest = mp % costs->scale;
  levels.scale = costs->scale;
  rounds::Query query{{movement, start, reach}, static_cast<std::uint8_t>(startLevel), costs->bySlot, scratch.planes};
  if (!hasFourWays) return rounds::onRows(query, levels);
  if (reach > longestUncheckedReach && movement.grid().height > mostUncheckedRows && isInCorridors(query, levels))
    return 0;
  const int count = reach <= rounds::nearReach    ? rounds::nearby(query, levels)
                    : reach <= rounds::stripReach ? rounds::onStrip(query, levels)
                                                  : 0;
  if (count > 0) return count;
  const Box box = clipped(needed != nullptr ? *needed : around(start, reach), movement.grid());
  query.top = std::max(query.top, box.y - start.y);
  query.bottom = std::min(query.bottom, box.y + box.height - 1 - start.y);
  return rounds::onCheckerboard(query, std::max(box.x - start.x, -reach),
                                std::min(box.x + box.width - 1 - start.x, reach), levels);
}

} // namespace tilereach
