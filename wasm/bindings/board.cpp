// Boards and the queries that need no range. Long ones copy the board, because the progress
// callback may release it.
#include "board/board_data.hpp"
#include "cache.hpp"
#include "numbers.hpp"
#include "queries/range.hpp"
#include "values.hpp"

#include <emscripten/bind.h>

namespace tilereach::wasm {
namespace {

Outcome withTiles(CacheSlot slot, CacheSlot board, const val& changes) {
  return keep(slot, boardAt(board).withTiles(structsOf<TileChange>(changes)));
}

Outcome withTimeLimit(CacheSlot slot, CacheSlot board, double seconds) {
  return keep(slot, boardAt(board).withTimeLimit(seconds));
}

/// An `x` that is absent removes the unit.
Outcome move(CacheSlot slot, CacheSlot board, int unit, int x, int y) {
  return keep(slot, x == absent ? boardAt(board).remove(unit) : boardAt(board).move(unit, {x, y}));
}

/// Makes again a board that came by moves, so its places are known to be valid.
Outcome placeAll(CacheSlot slot, CacheSlot board, const val& numbers) {
  std::vector<Tile> places = structsOf<Tile>(numbers);
  std::ranges::replace(places, Tile{absent, absent}, Army::gone);
  return keep(slot, withPlaces(boardAt(board), places));
}

/// x | y << 16, or -1.
int placeOf(CacheSlot board, int unit) {
  const std::optional<Tile> place = boardAt(board).placeOf(unit);
  return place ? place->x | place->y << 16 : -1;
}

bool canStand(CacheSlot board, int unit, int x, int y) { return boardAt(board).canStand(unit, {x, y}); }
int unitAt(CacheSlot board, int x, int y) { return boardAt(board).unitAt({x, y}).value_or(absent); }

val cost(CacheSlot board, int x, int y, const val& className) {
  return toJs(className.isUndefined() ? boardAt(board).cost({x, y})
                                      : boardAt(board).cost({x, y}, className.as<std::string>()));
}

val attack(CacheSlot board, int unit) { return toJs(findAttack(boardAt(board), unit)); }
val route(CacheSlot board, int unit, int x, int y) { return toJs(findRoute(boardAt(board), unit, {x, y})); }

template <auto find> val overlay(CacheSlot board, int unitOrTeam, const val& callback) {
  return toJs(find(Board(boardAt(board)), unitOrTeam, progressOf(callback)));
}

val threats(CacheSlot board, int team, int x, int y) { return toJs(findThreats(boardAt(board), team, {x, y})); }

val distances(CacheSlot board, int unit, const val& goals, const val& callback) {
  const auto table = findDistances(Board(boardAt(board)), unit, structsOf<Tile>(goals), progressOf(callback));
  if (!table) return toJs(table.error());
  std::vector<double> costs(table->values.size());
  for (std::size_t index = 0; const std::int64_t cost : table->values) {
    costs[index++] = cost < 0 ? -1 : static_cast<double>(cost) / 100;
  }
  return copyOf(costs);
}

int highBits(std::int64_t number) { return static_cast<int>(number >> 30); }
int lowBits(std::int64_t number) { return static_cast<int>(number & ((1 << 30) - 1)); }

/// The cost's high and low bits, then the path; no numbers if no way leads.
NumberList numbersOfWay(const Result<std::optional<Approach>>& found) {
  if (!found) return failed(found.error());
  if (!*found) return numbersOf(Path());
  const auto& [path, cost] = **found;
  return numbersOf(path, {highBits(cost), lowBits(cost)});
}

NumberList approachEnemy(CacheSlot board, int unit) { return numbersOfWay(findApproach(boardAt(board), unit)); }
NumberList approach(CacheSlot board, int unit, const val& goals) {
  return numbersOfWay(findApproach(boardAt(board), unit, structsOf<Tile>(goals)));
}

/// The obstacle, the tiles reached, the MP left, the harm's high and low bits, the cost, and whether it can stop.
NumberList walked(CacheSlot board, int unit, const val& path) {
  const Result<Walk> done = walkFrom(boardAt(board), unit, structsOf<Tile>(path));
  if (!done) return failed(done.error());
  return numbersOf(Path(), {static_cast<int>(done->obstacle), done->tilesReached, done->mpLeft, highBits(done->harm),
                            lowBits(done->harm), done->cost, int{done->canStop}});
}

/// The first five as for a walk. Then the outcome, `moved`, `oddDiagonal` and the path that was walked.
NumberList travelled(CacheSlot slot, CacheSlot board, int unit, const val& path) {
  const Result<Travel> done = travel(boardAt(board), unit, structsOf<Tile>(path));
  if (!done) return failed(done.error());
  const UnitRecord& after = done->board.data().army.traits(unit);
  return numbersOf(done->path,
                   {static_cast<int>(done->obstacle), done->tilesReached, after.mpInHand(), highBits(done->harm),
                    lowBits(done->harm), keep(slot, done->board), int{after.turn.moved}, int{after.turn.oddDiagonal}});
}

Outcome newTurn(CacheSlot slot, CacheSlot board, int team) { return keep(slot, boardAt(board).newTurn(team)); }

/// x and y of each unit on the board that the team knows, with both absent for one that is not there.
NumberList placesSeenBy(CacheSlot board, int team) {
  const Result<Board> known = seenBy(boardAt(board), team);
  if (!known) return failed(known.error());
  std::vector<Tile> places = known->data().army.places();
  std::ranges::replace(places, Army::gone, Tile{absent, absent});
  return numbersOf(places);
}

NumberList unitsOf(CacheSlot board, int team) { return numbersOf(boardAt(board).unitsOf(team)); }

} // namespace

EMSCRIPTEN_BINDINGS(board) {
  emscripten::function("move", move);
  emscripten::function("placeAll", placeAll);
  emscripten::function("placeOf", placeOf);
  emscripten::function("withTiles", withTiles);
  emscripten::function("canStand", canStand);
  emscripten::function("unitAt", unitAt);
  emscripten::function("cost", cost);
  emscripten::function("attack", attack);
  emscripten::function("danger", overlay<findDanger>);
  emscripten::function("sight", overlay<findSight>);
  emscripten::function("turns", overlay<findTurns>);
  emscripten::function("mobility", overlay<findMobility>);
  emscripten::function("threats", threats);
  emscripten::function("withTimeLimit", withTimeLimit);
  emscripten::function("distances", distances);
  emscripten::function("approachEnemy", approachEnemy);
  emscripten::function("approach", approach);
  emscripten::function("route", route);
  emscripten::function("walk", walked);
  emscripten::function("travel", travelled);
  emscripten::function("newTurn", newTurn);
  emscripten::function("placesSeenBy", placesSeenBy);
  emscripten::function("unitsOf", unitsOf);
  emscripten::function("visible", overlay<findVisible>);
}

} // namespace tilereach::wasm
