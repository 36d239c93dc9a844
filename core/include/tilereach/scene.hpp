// A scene: plain data that holds all that a result depends on. `Board::create` checks it.
#pragma once

#include "grid.hpp"
#include "points.hpp"
#include "result.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tilereach {

struct Terrain {
  std::string key;
  /// From 0.01 to `limits::cost`, or empty for impassable.
  Cost cost;
  /// Entering is paid, then leaves 0 MP.
  bool stops = false;
  /// No move ends here, unless the unit stays where it is.
  bool passOnly = false;
  /// Blocks sight.
  bool opaque = false;
};

/// What an edge does to the step across it.
struct EdgeEffect {
  /// If given, it replaces the cost of the tile entered, and the step ignores height. An empty `Cost` bars the step.
  std::optional<Cost> cost = {};
  /// Added to the step.
  Points extra = 0;
  /// The step is paid, then leaves 0 MP.
  bool stops = false;
};

/// The effect of a thin wall.
inline constexpr EdgeEffect barred{std::optional<Cost>(std::in_place)};

struct EdgeKind {
  std::string name;
  EdgeEffect effect = {};
  /// Blocks sight, both ways.
  bool opaque = false;
};

/// Between tiles that are not neighbours it is a passage: a step of its own, for units of size 1.
struct Edge {
  /// The name of one of the scene's `edgeKinds`.
  std::string kind;
  Tile from;
  Tile to;
  /// It changes only the step from `from` to `to`.
  bool oneWay = false;
};

struct UnitClass {
  std::string name;
  /// Its own costs for some terrain keys. Keys that the scene lacks have no effect, and only `cost` counts.
  std::vector<Terrain> costs;
  /// What replaces the effect of some of the scene's kinds of edge. Only `effect` counts.
  std::vector<EdgeKind> edges = {};
};

/// Grid distances that a unit can hit, both included, up to `limits::attackDistance`.
struct AttackReach {
  int min = 1;
  int max = 1;

  friend constexpr bool operator==(AttackReach, AttackReach) = default;
};

struct Unit {
  Tile at;
  /// MP a turn, from 0 to `limits::mp`.
  Points mp = 0;
  /// MP in hand this turn, if not `mp`. It may be more.
  std::optional<Points> mpLeft = {};
  std::optional<std::string> className = {};
  /// Every other team is an enemy.
  int team = 0;
  std::optional<AttackReach> attack = {};
  /// Attacks only from where it stands.
  bool indirect = false;
  /// Ignores zones of control.
  bool skirmisher = false;
  /// Has a zone of control: the tiles next to it.
  bool zoc = true;
  /// It is not on the board, and only keeps the others' indices. `Board::remove` sets this.
  bool removed = false;
  /// It may pass enemies, but not stop on them.
  bool passEnemies = false;
  /// Up to `limits::unitSize`. On squares it covers `size` by `size` tiles with `at` the top left, and on hexes the
  /// tiles within `size` - 1 of `at`.
  int size = 1;
  /// The most that one step may rise, and fall, in hundredths.
  std::optional<Points> climb = {};
  std::optional<Points> drop = {};
  /// Times the rise, rounded half up, this is added to a step.
  Points climbCost = 0;

  Points mpInHand() const { return mpLeft.value_or(mp); }
};

enum class ZocRule : std::uint8_t {
  none,
  /// Entering a zone is paid as usual, then leaves 0 MP.
  stop,
  /// No step leads from a tile in a zone to another.
  forbid,
  /// A step that begins and ends in one enemy's zone is paid as usual, then leaves 0 MP.
  slide,
};

enum class LastStep : std::uint8_t {
  /// A step must be paid in full.
  pay,
  /// Any MP above 0 buys a step.
  anyLeft,
};

struct Rules {
  ZocRule zoc = ZocRule::none;
  LastStep lastStep = LastStep::pay;
  /// On `square8`, a diagonal's factor in hundredths, from 100 to 200. The product is rounded half up.
  int diagonalCost = 100;
  /// On `square8`, whether a diagonal may pass beside an impassable tile.
  bool cutCorners = false;
  bool passAllies = true;
  /// Added for entering a tile that holds another unit.
  Points passCost = 0;
  /// On `square8`, added to every second diagonal of a move.
  Points secondDiagonal = 0;
};

struct Scene {
  Grid grid;
  /// An index into `terrain` for each tile, row by row.
  std::vector<std::uint16_t> tiles;
  std::vector<Terrain> terrain;
  std::vector<UnitClass> classes = {};
  /// No two on one tile.
  std::vector<Unit> units = {};
  Rules rules = {};
  /// In hundredths, for each tile, row by row; or empty for flat ground.
  std::vector<Points> heights = {};
  std::vector<EdgeKind> edgeKinds = {};
  /// No two on one step.
  std::vector<Edge> edges = {};
};

/// The cost of a key that a saved scene gives no entry: a positive number costs itself, "." costs 1
/// and "#" is impassable. Any other key is an error, which names `field`.
Result<Cost> impliedCost(std::string_view key, std::string_view field);

/// The passable tile nearest the centre, the first in reading order on a tie; the nearest of all if
/// none is passable. The scene's tiles must be valid.
Tile centralTile(const Scene& scene);

} // namespace tilereach
