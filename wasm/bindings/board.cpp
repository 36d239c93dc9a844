// Boards and the queries that need no range. Long ones copy the board, because the progress
// callback may release it.
#include "board/board_data.hpp"
#include "cache.hpp"
#include "numbers.hpp"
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

/// The cost's high and low 30 bits, then the path; no numbers if no way leads.
NumberList numbersOfWay(const Result<std::optional<Approach>>& found) {
  if (!found) return failed(found.error());
  if (!*found) return numbersOf(Path());
  const auto& [path, cost] = **found;
  return numbersOf(path, {static_cast<int>(cost >> 30), static_cast<int>(cost & ((1 << 30) - 1))});
}

NumberList approachEnemy(CacheSlot board, int unit) { return numbersOfWay(findApproach(boardAt(board), unit)); }
NumberList approach(CacheSlot board, int unit, const val& goals) {
  return numbersOfWay(findApproach(boardAt(board), unit, structsOf<Tile>(goals)));
}

val walked(CacheSlot board, int unit, const val& path) {
  const Result<Walk> done = walk(boardAt(board), unit, structsOf<Tile>(path));
  if (!done) return toJs(done.error());
  return object({{"obstacle", val(static_cast<int>(done->obstacle))},
                 {"tilesReached", val(done->tilesReached)},
                 {"cost", val(done->cost)},
                 {"mpLeft", val(done->mpLeft)},
                 {"canStop", val(done->canStop)}});
}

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
}

} // namespace tilereach::wasm
