// A scene: plain data that holds all that a result depends on. `Board::create` checks it.
#pragma once

#include "grid.hpp"
#include "points.hpp"
#include "result.hpp"

#include <cstdint>
#include <initializer_list>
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
  /// The tile is visible only from one step away or less.
  bool hides = false;
  /// Up to `limits::harm`. Entering adds it to a path's harm, and costs no MP.
  int harm = 0;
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

/// A one-way edge on every step between neighbours from a terrain in `from` to one in `to`.
struct Crossing {
  /// The name of one of the scene's `edgeKinds`.
  std::string kind;
  /// Terrain keys. Those that the scene lacks have no effect.
  std::vector<std::string> from;
  std::vector<std::string> to;
};

/// Grid distances that one weapon can hit, both included, up to `limits::attackDistance`.
struct AttackReach {
  int min = 1;
  int max = 1;

  friend constexpr bool operator==(AttackReach, AttackReach) = default;
};

/// Up to `limits::weapons`. A unit hits at the distances of any. On a unit, `Attack{}` takes away its class's.
struct Attack {
  Attack() = default;
  Attack(AttackReach weapon) : weapons{weapon} {}
  Attack(int min, int max) : weapons{{min, max}} {}
  Attack(std::initializer_list<AttackReach> all) : weapons(all) {}

  std::vector<AttackReach> weapons;

  friend bool operator==(const Attack&, const Attack&) = default;
};

/// As a unit's `climb`, `drop` or `vision`, it takes away its class's limit.
inline constexpr int unlimited = INT32_MAX;

/// What a unit takes from its class, unless it has its own.
struct Traits {
  /// MP a turn, from 0 to `limits::mp`.
  std::optional<Points> mp = {};
  /// By default it cannot attack.
  std::optional<Attack> attack = {};
  /// Attacks only from where its turn begins, and needs no sight.
  std::optional<bool> indirect = {};
  /// Ignores zones of control.
  std::optional<bool> skirmisher = {};
  /// Has a zone of control: the tiles next to it. By default it has.
  std::optional<bool> zoc = {};
  /// It may pass enemies, but not stop on them.
  std::optional<bool> passEnemies = {};
  /// From 1 to `limits::unitSize`. On squares it covers `size` by `size` tiles with its place the top left, and on
  /// hexes the tiles within `size` - 1 of its place.
  std::optional<int> size = {};
  /// The most that one step may rise, and fall, in hundredths.
  std::optional<Points> climb = {};
  std::optional<Points> drop = {};
  /// Times the rise, rounded half up, this is added to a step.
  std::optional<Points> climbCost = {};
  /// How many steps on the grid it sees, up to `limits::vision`. By default there is no limit.
  std::optional<int> vision = {};
};

struct UnitClass {
  std::string name;
  /// Its own costs for some terrain keys. Keys that the scene lacks have no effect, and only `cost` counts.
  std::vector<Terrain> costs = {};
  /// What replaces the effect of some of the scene's kinds of edge. Only `effect` counts.
  std::vector<EdgeKind> edges = {};
  /// For some terrain keys, what replaces their `stops`, `passOnly` and `harm` together. Only those three count.
  std::vector<Terrain> terrain = {};
  Traits traits = {};
};

/// A unit's own fields. `Traits` explains those that it shares with a class, and `Board::unit` fills them in.
struct Unit {
  Tile at;
  /// It is needed only if the class has none.
  std::optional<Points> mp = {};
  /// MP in hand this turn, if not `mp`. It may be more.
  std::optional<Points> mpLeft = {};
  std::optional<std::string> className = {};
  int team = 0;
  std::optional<Attack> attack = {};
  std::optional<bool> indirect = {};
  std::optional<bool> skirmisher = {};
  std::optional<bool> zoc = {};
  /// It is not on the board, and only keeps the others' indices. `Board::remove` sets this.
  bool removed = false;
  std::optional<bool> passEnemies = {};
  std::optional<int> size = {};
  std::optional<Points> climb = {};
  std::optional<Points> drop = {};
  std::optional<Points> climbCost = {};
  std::optional<int> vision = {};
  /// It has moved this turn, so if it is `indirect` it hits nothing.
  bool moved = false;
  /// Its next diagonal this turn is a second one.
  bool oddDiagonal = false;
  /// The game's own name for it, unique in the scene.
  std::optional<std::string> id = {};

  /// If its class gives the MP, ask this of `Board::unit`.
  Points mpInHand() const { return mpLeft.value_or(mp.value_or(0)); }
};

/// Units of one side are allies, and all others are enemies. A team with no entry is on the side of its own number.
struct Team {
  int number = 0;
  std::optional<int> side = {};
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
  /// A unit attacks only from a tile on which it has MP left above 0.
  bool attackNeedsMp = false;
  /// A tile between two others blocks sight if it is higher than both.
  bool heightBlocksSight = false;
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
  /// A step's own edge comes first, and then the first of these that fits.
  std::vector<Crossing> crossings = {};
  std::vector<Team> teams = {};
};

/// The cost of a key that a saved scene gives no entry: a positive number costs itself, "." costs 1
/// and "#" is impassable. Any other key is an error, which names `field`.
Result<Cost> impliedCost(std::string_view key, std::string_view field);

/// The passable tile nearest the centre, the first in reading order on a tie; the nearest of all if
/// none is passable. The scene's tiles must be valid.
Tile centralTile(const Scene& scene);

} // namespace tilereach
