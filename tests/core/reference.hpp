// The rules written out as plainly as they can be, sharing no code with the library.
#pragma once

#include <tilereach/tilereach.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace reference {

using namespace tilereach;

/// A number for each tile, row by row; -1 for none.
using Values = std::vector<std::int64_t>;

std::vector<Tile> allTiles(const Grid& grid);

/// What `at` gives for each tile, to compare with the reference's tables.
template <class At> Values tabulate(const Grid& grid, At at) {
  Values values;
  for (const Tile tile : allTiles(grid)) values.push_back(at(tile).value_or(-1));
  return values;
}

/// How many of the rules are set aside, in the order in which a reason blames them.
enum class Ignoring : std::uint8_t { nothing, zones, units, stops, heights, walls, size };

/// A unit with its class's traits, and the defaults for the rest.
struct FullUnit {
  Tile at;
  int side = 0;
  Points mp = 0;
  Points mpInHand = 0;
  std::vector<AttackReach> weapons = {};
  bool indirect = false;
  bool skirmisher = false;
  bool zoc = true;
  bool passEnemies = false;
  int size = 1;
  int climb = unlimited;
  int drop = unlimited;
  int climbCost = 0;
  int vision = unlimited;
};

std::vector<FullUnit> fullUnitsOf(const Scene& scene);

/// With no unit having done anything this turn.
Scene rested(Scene scene);

struct Solver {
  const Scene& scene;
  int unit = 0;
  Ignoring ignoring = Ignoring::nothing;
  std::vector<FullUnit> units = fullUnitsOf(scene);

  struct Move {
    std::int64_t cost;
    std::int64_t left;
  };

  /// The most MP left, after an even and after an odd count of diagonals.
  using Tables = std::array<Values, 2>;

  // The ground, in reference_rules.cpp.
  int index(Tile tile) const { return tile.y * scene.grid.width + tile.x; }
  int distance(Tile a, Tile b) const;
  int distance(const Path& a, const Path& b) const;
  /// The tiles, on the map or not, that a unit of this size covers.
  Path body(Tile at, int size) const;
  bool isDiagonal(Tile from, Tile to) const;
  Cost cost(Tile tile) const;
  /// With the `stops`, `passOnly` and `harm` that it has for the unit's class.
  const Terrain& terrainFor(Tile tile) const;
  /// The name of the kind of the step's edge or crossing, if it has one.
  const std::string* edge(Tile from, Tile to) const;
  EdgeEffect effect(Tile from, Tile to) const;
  bool sees(Tile from, Tile to) const;

  // One step, there too.
  Path ownBody(Tile at) const;
  /// Also the far ends of the passages from and to the tile.
  std::vector<Tile> neighbours(Tile tile) const;
  bool hasRoom(Tile at) const;
  bool isFree(Tile at) const;
  bool isShut(Tile at) const;
  bool canStand(Tile at) const;
  bool canStop(Tile at) const { return at == scene.units[unit].at || canStand(at); }
  int harm(Tile at) const;
  std::optional<Move> step(Tile from, Tile to, std::int64_t mp, bool afterOddCount = false) const;

  // Whole answers, in reference.cpp.
  Tables tables(Tile start, std::int64_t mp, bool isNewTurn = false) const;
  Values remaining(Tile start, std::int64_t mp, bool isNewTurn = false) const;
  /// How a legal path may end.
  struct Arrival {
    std::int64_t left;
    std::int64_t harm;
    std::int64_t cost;
  };
  /// For each tile, the arrivals of all the unit's legal paths, but for those that another is as good as in all three.
  std::vector<std::vector<Arrival>> arrivals() const;
  /// Of a path from the unit's tile; `left` is -1 if it is illegal.
  Arrival follow(const Path& path) const;
  /// Whether the unit could attack from a tile with the MP that a table gives it there.
  bool mayAttackFrom(Tile from, const Values& table) const;
  bool hits(Tile from, const Path& target) const;
  Values attack() const;
  Values sight() const;
  Values visible() const;
  Values danger() const;
  Values turns() const;
  Values mobility() const;
  /// The tables that the reasons of other tiles have needed, by the rules set aside and the MP.
  using Solved = std::map<std::pair<Ignoring, std::int64_t>, Values>;
  Reason whyNot(Tile tile, Solved& solved) const;
  /// Where the unit can stop and hit `target`, in the order of `findAttackFrom`.
  std::vector<Tile> attackFrom(const FullUnit& target) const;
  /// Where it could hit an enemy or, if it cannot attack, be next to one.
  std::vector<Tile> tilesToStrikeFrom() const;
  Values distances(const std::vector<Tile>& goals) const;
};

} // namespace reference
