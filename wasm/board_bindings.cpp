// Boards and the queries that need no range. Long ones take the board by value, because the progress
// callback may release it.
#include "values.hpp"

#include <emscripten/bind.h>

namespace tilereach::wasm {
namespace {

/// Copies an Int32Array in as structs made of ints.
template <class Struct> std::vector<Struct> structsOf(const val& numbers) {
  const auto length = numbers["length"].as<std::size_t>();
  std::vector<Struct> structs(length * sizeof(int) / sizeof(Struct));
  val(emscripten::typed_memory_view(length, reinterpret_cast<int*>(structs.data()))).call<void>("set", numbers);
  return structs;
}

Progress progressOf(const val& callback) {
  return [&callback](double share) { return callback(share).isTrue(); };
}

val withUnits(const Board& board, const Scene& holder) { return toJs(board.withUnits(holder.units)); }
val withTiles(const Board& board, const val& changes) { return toJs(board.withTiles(structsOf<TileChange>(changes))); }
bool isFreeFor(const Board& board, int unit, int x, int y) { return board.isFreeFor(unit, {x, y}); }
int unitAt(const Board& board, int x, int y) { return board.unitAt({x, y}).value_or(absent); }

val cost(const Board& board, int x, int y, const val& className) {
  return toJs(className.isUndefined() ? board.cost({x, y}) : board.cost({x, y}, className.as<std::string>()));
}

val attack(const Board& board, int unit) { return toJs(findAttack(board, unit)); }
val route(const Board& board, int unit, int x, int y) { return toJs(findRoute(board, unit, {x, y})); }

template <auto find> val overlay(const Board& board, int unitOrTeam, const val& callback) {
  return toJs(find(Board(board), unitOrTeam, progressOf(callback)));
}

val threats(const Board& board, int team, int x, int y) { return toJs(findThreats(board, team, {x, y})); }

val walked(const Board& board, int unit, const val& path) {
  const Result<Walk> done = walk(board, unit, structsOf<Tile>(path));
  if (!done) return toJs(done.error());
  return object({{"obstacle", val(static_cast<int>(done->obstacle))},
                 {"tilesReached", val(done->tilesReached)},
                 {"cost", val(done->cost)},
                 {"mpLeft", val(done->mpLeft)},
                 {"canStop", val(done->canStop)}});
}

} // namespace

EMSCRIPTEN_BINDINGS(board) {
  emscripten::class_<Board>("Board")
      .function("withUnits", withUnits)
      .function("withTiles", withTiles)
      .function("isFreeFor", isFreeFor)
      .function("unitAt", unitAt)
      .function("cost", cost)
      .function("attack", attack)
      .function("danger", overlay<findDanger>)
      .function("turns", overlay<findTurns>)
      .function("mobility", overlay<findMobility>)
      .function("threats", threats)
      .function("route", route)
      .function("walk", walked);
}

} // namespace tilereach::wasm
