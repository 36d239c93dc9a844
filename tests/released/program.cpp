// A program that uses what the docs of a release teach. It must keep compiling and passing.
#include <tilereach/board.hpp>
#include <tilereach/explain.hpp>
#include <tilereach/grid.hpp>
#include <tilereach/lessons.hpp>
#include <tilereach/map_text.hpp>
#include <tilereach/overlays.hpp>
#include <tilereach/points.hpp>
#include <tilereach/range.hpp>
#include <tilereach/result.hpp>
#include <tilereach/scene.hpp>
#include <tilereach/tilereach.hpp>

#include <cstdio>

using namespace tilereach;

namespace {

int failures = 0;

void expect(bool holds, int line = __builtin_LINE()) {
  if (holds) return;
  std::printf("Line %d no longer holds.\n", line);
  ++failures;
}

/// By position, so that a field that moves is noticed.
Scene field() {
  const Unit knight{{0, 0}, points(3), std::nullopt, "horse", 0, AttackReach{1, 2}, false, false, true};
  const Unit archer{.at = {4, 1},
                    .mp = points(1),
                    .mpLeft = points(1),
                    .className = {},
                    .team = 1,
                    .attack = AttackReach{.min = 1, .max = 1},
                    .indirect = true,
                    .skirmisher = true,
                    .zoc = false};
  return {Grid{GridKind::square, 5, 2},
          {0, 1, 0, 0, 0, 0, 0, 2, 0, 0},
          {Terrain{"grass", points(1)}, Terrain{"wood", 150}, Terrain{"wall", std::nullopt}},
          {UnitClass{"horse", {{"wood", points(2)}}}},
          {knight, archer},
          Rules{ZocRule::stop, LastStep::pay, 100, false, true}};
}

void values() {
  static_assert(limits::side == 2048 && limits::textBytes == 32U << 20U && limits::terrains == 4096);
  static_assert(limits::classes == 256 && limits::units == 2000 && limits::cost == points(9999));
  static_assert(limits::mp == points(10'000'000) && limits::attackDistance == 64 && limits::nesting == 64);
  static_assert(static_cast<int>(Obstacle::notAtStart) == 10 && static_cast<int>(GridKind::hexEvenQ) == 5);
  static_assert(static_cast<int>(ZocRule::forbid) == 2 && static_cast<int>(LastStep::anyLeft) == 1);
  constexpr Grid hexes{.kind = GridKind::hexOddR, .width = 3, .height = 3};
  static_assert(hexes.shiftsRows() && !hexes.shiftsColumns() && hexes.isShifted({0, 1}));
  static_assert(hexes.contains(Tile{1, 1} + Tile{1, 1}) && !hexes.box().contains({3, 0}));
  expect(hexes.directions({0, 0}).size() == 6 && hexes.distance({0, 0}, {2, 2}) == 3);
  expect(formatPoints(250) == "2.5" && *impliedCost("3", "map") == points(3));
  expect(centralTile(field()) == Tile{2, 0} && field().units[0].mpInHand() == points(3));
}

void boards(const Board& board) {
  expect(board.grid().width == 5 && board.rules().zoc == ZocRule::stop && board.units().size() == 2);
  expect(board.unitAt({4, 1}) == 1 && !board.canStand(0, {4, 1}));
  expect(*board.cost({1, 0}) == 150 && *board.cost({1, 0}, "horse") == points(2));
  const TileChange changes[] = {{Tile{1, 0}, 2}};
  expect(!*board.withTiles(changes)->cost({1, 0}));
  const Result<Board> refused = board.withUnits({{.at = {9, 0}, .mp = 0}});
  const Error& error = refused.error();
  const Param& param = error.params.front();
  expect(!refused && error.code == "scene.offMap" && !error.message.empty() && error.line + error.column == 0);
  expect(param.name == "field" && param.value == "units[0]" && !param.isNumber);
}

void ranges(const Board& board) {
  const Range range = *findRange(board, 0);
  expect(range.count() == 5 && range.remaining({1, 0}) == points(1) && range.canStop({2, 0}));
  expect(range.pathTo({2, 0}) == Path{{0, 0}, {1, 0}, {2, 0}});
  expect(range.table() == range.table(TableStyle::aligned) && range.table() != range.table(TableStyle::classic));
  expect(range.unit() == 0 && range.start() == Tile{} && range.mp() == 300 && range.board().units().size() == 2);

  const Levels& levels = range.levels();
  const auto index = static_cast<std::size_t>(levels.indexOf({1, 0}));
  const int level = levels.inBytes ? levels.bytes[index] : levels.words[index];
  expect((level - 1) * levels.scale + levels.rest == points(1) && levels.box.contains({1, 0}));
  expect(levels.inBytes == range.usedVectorRounds() && levels.first >= 0 && levels.stride > 0);

  Range reused;
  expect(!findRangeInto(reused, board, 0, WhatIf{Tile{3, 0}, points(1)}) && reused.count() == 4);

  const Reason reason = whyNot(range, {3, 0});
  expect(reason.obstacle == Obstacle::shortOfMp && reason.mpNeeded == points(4));
  const Walk walked = *walk(board, 0, range.pathTo({2, 0}), {.mp = points(5)});
  expect(walked.obstacle == Obstacle::none && walked.tilesReached == 3 && walked.canStop);
  expect(walked.cost == points(3) && walked.mpLeft == points(2));

  const Trace steps = trace(range, Method::rounds);
  const Visit& last = steps.visits.back();
  expect(steps.complete && steps.visits.size() < traceLimit && !trace(range, Method::scan).visits.empty());
  expect(last.from != last.to && last.outcome != Outcome::recorded && last.offer < points(3) && last.stage > 0);
}

void overlays(const Board& board) {
  const Progress progress = [](double) { return true; };
  const Table<std::int16_t> attack = *findAttack(board, 0);
  const Table<std::int32_t> turns = *findTurns(board, 0, progress);
  expect(attack.box.width == 5 && attack.values.size() == 10 && attack.at({4, 0}) > 0);
  expect(turns.at({3, 0}) == 2 && findMobility(board, 0, progress)->at({0, 0}) == 5);
  expect(findDanger(board, 0, progress)->at({4, 0}) == 1);
  expect(*findThreats(board, 0, {4, 0}, progress) == std::vector{1});
  const Route route = *findRoute(board, 0, {4, 0});
  expect(route.path.size() == 5 && route.stops == std::vector{2, 4});
}

void texts() {
  const ParsedMap map = *parseMap("b,2\n0,1", Reading{Zero::wall, Numbers::costs, false, true, true});
  expect(map.marked && map.reading.zero == Zero::wall && map.scene.tiles.size() == 4);
  expect(parseMap(writeMap(map.scene))->scene.grid.width == 2);
  const std::vector<Notice> notices = parseMap("0,1\n1,0")->notices;
  expect(notices.front().code.starts_with("guess."));
}

} // namespace

int main() {
  const Board board = *Board::create(field());
  values();
  boards(board);
  ranges(board);
  overlays(board);
  texts();
  return failures;
}
