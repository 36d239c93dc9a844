#include "reference.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace reference {
namespace {

/// Axial coordinates, in which all four hex layouts are the same.
Tile axial(GridKind kind, Tile tile) {
  if (kind == GridKind::hexOddR) return {tile.x - (tile.y >> 1), tile.y};
  if (kind == GridKind::hexEvenR) return {tile.x - ((tile.y + 1) >> 1), tile.y};
  if (kind == GridKind::hexOddQ) return {tile.x, tile.y - (tile.x >> 1)};
  return {tile.x, tile.y - ((tile.x + 1) >> 1)};
}

bool isSquare(GridKind kind) { return kind == GridKind::square || kind == GridKind::square8; }
bool bars(const EdgeEffect& effect) { return effect.cost.has_value() && !effect.cost->has_value(); }

/// `tile`, moved as `from` moves to `to`.
Tile carried(GridKind kind, Tile tile, Tile from, Tile to) {
  const auto plain = [kind](Tile one) { return isSquare(kind) ? one : axial(kind, one); };
  const Tile wanted{plain(tile).x + plain(to).x - plain(from).x, plain(tile).y + plain(to).y - plain(from).y};
  for (int way = 0; way < 9; ++way) {
    const Tile next{tile.x + way % 3 - 1, tile.y + way / 3 - 1};
    if (plain(next) == wanted) return next;
  }
  return to;
}

struct Point {
  double x;
  double y;
};

/// Neighbours' centres are 1 apart.
Point centre(GridKind kind, Tile tile) {
  if (isSquare(kind)) return {double(tile.x), double(tile.y)};
  const Tile at = axial(kind, tile);
  return {at.x + at.y / 2.0, at.y * std::sqrt(0.75)};
}

bool isLeftOf(Point a, Point b, Point point) { return (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x); }

/// Whether the line from `a` to `b` crosses the side between two tiles' centres.
bool crosses(Point a, Point b, Point one, Point other, double halfSide) {
  const Point middle{(one.x + other.x) / 2, (one.y + other.y) / 2};
  const Point along{(one.y - other.y) * halfSide, (other.x - one.x) * halfSide};
  const Point first{middle.x - along.x, middle.y - along.y};
  const Point second{middle.x + along.x, middle.y + along.y};
  return isLeftOf(a, b, first) != isLeftOf(a, b, second) && isLeftOf(first, second, a) != isLeftOf(first, second, b);
}

const Terrain& terrainOn(const Scene& scene, Tile tile) {
  return scene.terrain[scene.tiles[tile.y * scene.grid.width + tile.x]];
}

const EdgeKind& kindOf(const Scene& scene, const std::string& name) {
  return *std::ranges::find(scene.edgeKinds, name, &EdgeKind::name);
}

const UnitClass& classOf(const Scene& scene, const Unit& unit) {
  static const UnitClass none;
  return unit.className ? *std::ranges::find(scene.classes, *unit.className, &UnitClass::name) : none;
}

struct Toll {
  std::int64_t price = 0;
  bool stops = false;
};

/// What the edges on a diagonal's two ways round add to it; empty if they bar it.
std::optional<Toll> tollRound(const Solver& solver, Tile from, Tile to) {
  std::vector<Toll> open;
  for (const Tile by : {Tile{from.x, to.y}, Tile{to.x, from.y}}) {
    const EdgeEffect first = solver.effect(from, by);
    const EdgeEffect second = solver.effect(by, to);
    if (solver.ignoring < Ignoring::walls && (bars(first) || bars(second))) continue;
    open.push_back({first.extra + second.extra, first.stops || second.stops});
  }
  if (open.size() < (solver.scene.rules.cutCorners ? 1U : 2U)) return {};
  return Toll{std::ranges::min(open, {}, &Toll::price).price, std::ranges::all_of(open, &Toll::stops)};
}

/// One covered tile's step.
std::optional<Toll> tollOf(const Solver& solver, Tile from, Tile to) {
  const Scene& scene = solver.scene;
  const FullUnit& mover = solver.units[solver.unit];
  const bool isPassage = solver.distance(from, to) != 1;
  const EdgeEffect own = solver.effect(from, to);
  if (!solver.cost(to) || (bars(own) && (isPassage || solver.ignoring < Ignoring::walls))) return {};
  const Cost replaced = own.cost.value_or(Cost{});
  Toll toll{replaced.value_or(*solver.cost(to)), own.stops || solver.terrainFor(to).stops};
  if (solver.isDiagonal(from, to)) {
    if (!scene.rules.cutCorners && (!solver.cost({from.x, to.y}) || !solver.cost({to.x, from.y}))) return {};
    const std::optional<Toll> round = tollRound(solver, from, to);
    if (!round) return {};
    toll.price = (toll.price * scene.rules.diagonalCost + 50) / 100;
    if (!solver.edge(from, to)) toll = {toll.price + round->price, toll.stops || round->stops};
  }
  toll.price += own.extra;
  if (!scene.heights.empty() && !isPassage && !replaced) {
    const std::int64_t rise = scene.heights[solver.index(to)] - scene.heights[solver.index(from)];
    const bool isTooSteep = rise > mover.climb || -rise > mover.drop;
    if (isTooSteep && solver.ignoring < Ignoring::heights) return {};
    toll.price += (std::max<std::int64_t>(rise, 0) * mover.climbCost + 50) / 100;
  }
  if (scene.rules.passCost == 0 || solver.ignoring >= Ignoring::units) return toll;
  for (const FullUnit& other : solver.units) {
    if (&other != &mover && solver.distance(Path{to}, solver.body(other.at, other.size)) == 0)
      toll.price += scene.rules.passCost;
  }
  return toll;
}

} // namespace

std::vector<FullUnit> fullUnitsOf(const Scene& scene) {
  std::vector<FullUnit> all;
  for (const Unit& unit : scene.units) {
    const Traits& usual = classOf(scene, unit).traits;
    const auto either = [](const auto& own, const auto& ofClass, const auto& fallback) {
      return own.value_or(ofClass.value_or(fallback));
    };
    int side = unit.team;
    for (const Team& team : scene.teams) side = team.number == unit.team ? team.side.value_or(side) : side;
    const Points mp = either(unit.mp, usual.mp, 0);
    all.push_back({unit.at, side, mp, unit.mpLeft.value_or(mp), either(unit.attack, usual.attack, Attack{}).weapons,
                   either(unit.indirect, usual.indirect, false), either(unit.skirmisher, usual.skirmisher, false),
                   either(unit.zoc, usual.zoc, true), either(unit.passEnemies, usual.passEnemies, false),
                   either(unit.size, usual.size, 1), either(unit.climb, usual.climb, unlimited),
                   either(unit.drop, usual.drop, unlimited), either(unit.climbCost, usual.climbCost, 0),
                   either(unit.vision, usual.vision, unlimited)});
  }
  return all;
}

Scene rested(Scene scene) {
  for (Unit& unit : scene.units) {
    unit.mpLeft = {};
    unit.moved = unit.oddDiagonal = false;
  }
  return scene;
}

int Solver::distance(Tile a, Tile b) const {
  const GridKind kind = scene.grid.kind;
  if (kind == GridKind::square) return std::abs(a.x - b.x) + std::abs(a.y - b.y);
  if (kind == GridKind::square8) return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
  const int q = axial(kind, a).x - axial(kind, b).x;
  const int r = axial(kind, a).y - axial(kind, b).y;
  return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2;
}

int Solver::distance(const Path& a, const Path& b) const {
  int least = INT32_MAX;
  for (const Tile one : a) {
    for (const Tile other : b) least = std::min(least, distance(one, other));
  }
  return least;
}

Path Solver::body(Tile at, int size) const {
  Path tiles;
  for (int y = at.y - size + 1; y < at.y + size; ++y) {
    for (int x = at.x - size + 1; x < at.x + size; ++x) {
      if (isSquare(scene.grid.kind) ? x >= at.x && y >= at.y : distance(at, Tile{x, y}) < size) tiles.push_back({x, y});
    }
  }
  return tiles;
}

bool Solver::isDiagonal(Tile from, Tile to) const {
  return scene.grid.kind == GridKind::square8 && std::abs(from.x - to.x) == 1 && std::abs(from.y - to.y) == 1;
}

Cost Solver::cost(Tile tile) const {
  if (!scene.grid.contains(tile)) return {};
  const Terrain& terrain = terrainOn(scene, tile);
  for (const Terrain& own : classOf(scene, scene.units[unit]).costs) {
    if (own.key == terrain.key) return own.cost;
  }
  return terrain.cost;
}

const Terrain& Solver::terrainFor(Tile tile) const {
  const Terrain& terrain = terrainOn(scene, tile);
  for (const Terrain& own : classOf(scene, scene.units[unit]).terrain) {
    if (own.key == terrain.key) return own;
  }
  return terrain;
}

const std::string* Solver::edge(Tile from, Tile to) const {
  for (const Edge& one : scene.edges) {
    if ((one.from == from && one.to == to) || (!one.oneWay && one.from == to && one.to == from)) return &one.kind;
  }
  if (distance(from, to) != 1 || !scene.grid.contains(from) || !scene.grid.contains(to)) return nullptr;
  for (const Crossing& crossing : scene.crossings) {
    if (std::ranges::count(crossing.from, terrainOn(scene, from).key) > 0 &&
        std::ranges::count(crossing.to, terrainOn(scene, to).key) > 0)
      return &crossing.kind;
  }
  return nullptr;
}

EdgeEffect Solver::effect(Tile from, Tile to) const {
  const std::string* const kind = edge(from, to);
  if (kind == nullptr) return {};
  for (const EdgeKind& own : classOf(scene, scene.units[unit]).edges) {
    if (own.name == *kind) return own.effect;
  }
  return kindOf(scene, *kind).effect;
}

/// In floating point, by trying every side of every tile near the line.
bool Solver::sees(Tile from, Tile to) const {
  const GridKind kind = scene.grid.kind;
  const auto isBarrier = [&](Tile one, Tile other) {
    if (!scene.grid.contains(other)) return true;
    const auto isAbove = [&](Tile end) { return scene.heights[index(other)] > scene.heights[index(end)]; };
    const bool isHill = scene.rules.heightBlocksSight && !scene.heights.empty() && isAbove(from) && isAbove(to);
    if (other != from && other != to && (terrainOn(scene, other).opaque || isHill)) return true;
    return std::ranges::any_of(std::array{edge(one, other), edge(other, one)}, [&](const std::string* found) {
      return found != nullptr && kindOf(scene, *found).opaque;
    });
  };
  const auto isClear = [&](double hair) {
    const Point a = centre(kind, from);
    const Point b = centre(kind, to);
    const Point shift{(a.y - b.y) * hair, (b.x - a.x) * hair};
    for (int y = std::min(from.y, to.y) - 1; y <= std::max(from.y, to.y) + 1; ++y) {
      for (int x = std::min(from.x, to.x) - 1; x <= std::max(from.x, to.x) + 1; ++x) {
        for (int way = 0; way < 9 && scene.grid.contains({x, y}); ++way) {
          const Tile other{x + way % 3 - 1, y + way / 3 - 1};
          if (distance(Tile{x, y}, other) != 1 || isDiagonal({x, y}, other)) continue;
          if (crosses({a.x + shift.x, a.y + shift.y}, {b.x + shift.x, b.y + shift.y}, centre(kind, {x, y}),
                      centre(kind, other), isSquare(kind) ? 0.5 : std::sqrt(1.0 / 12)) &&
              isBarrier({x, y}, other)) {
            return false;
          }
        }
      }
    }
    return true;
  };
  return from == to || isClear(1e-7) || isClear(-1e-7);
}

Path Solver::ownBody(Tile at) const { return body(at, ignoring == Ignoring::size ? 1 : units[unit].size); }

std::vector<Tile> Solver::neighbours(Tile tile) const {
  std::vector<Tile> found;
  for (int y = tile.y - 1; y <= tile.y + 1; ++y) {
    for (int x = tile.x - 1; x <= tile.x + 1; ++x) {
      if (scene.grid.contains({x, y}) && distance(tile, Tile{x, y}) == 1) found.push_back({x, y});
    }
  }
  for (const Edge& one : scene.edges) {
    if (distance(one.from, one.to) == 1) continue;
    if (one.from == tile) found.push_back(one.to);
    if (one.to == tile) found.push_back(one.from);
  }
  return found;
}

bool Solver::hasRoom(Tile at) const {
  const Path tiles = ownBody(at);
  const auto isStraddled = [&](const Edge& one) {
    return !one.oneWay && distance(one.from, one.to) == 1 && std::ranges::count(tiles, one.from) > 0 &&
           std::ranges::count(tiles, one.to) > 0 && bars(effect(one.from, one.to));
  };
  return std::ranges::all_of(tiles, [&](Tile tile) { return cost(tile).has_value(); }) &&
         (tiles.size() == 1 || ignoring >= Ignoring::walls || std::ranges::none_of(scene.edges, isStraddled));
}

bool Solver::isFree(Tile at) const {
  return std::ranges::none_of(units, [&](const FullUnit& other) {
    return &other != &units[unit] && distance(ownBody(at), body(other.at, other.size)) == 0;
  });
}

bool Solver::isShut(Tile at) const {
  const FullUnit& mover = units[unit];
  const auto blocks = [&](const FullUnit& other) {
    const bool canPass = other.side == mover.side ? scene.rules.passAllies : mover.passEnemies;
    return &other != &mover && !canPass && distance(at, other.at) < 2 * (mover.size + other.size) &&
           distance(ownBody(at), body(other.at, other.size)) == 0;
  };
  return !hasRoom(at) || (ignoring < Ignoring::units && std::ranges::any_of(units, blocks));
}

bool Solver::canStand(Tile at) const {
  return hasRoom(at) && isFree(at) &&
         std::ranges::none_of(ownBody(at), [&](Tile tile) { return terrainFor(tile).passOnly; });
}

int Solver::harm(Tile at) const {
  int most = 0;
  for (const Tile tile : ownBody(at)) most = std::max(most, terrainFor(tile).harm);
  return most;
}

std::optional<Solver::Move> Solver::step(Tile from, Tile to, std::int64_t mp, bool afterOddCount) const {
  const Rules& rules = scene.rules;
  const FullUnit& mover = units[unit];
  const Path before = ownBody(from);
  if (distance(from, to) != 1 && (before.size() > 1 || !edge(from, to))) return {};
  if (mp <= 0 || isShut(to)) return {};
  Toll all;
  for (const Tile tile : before) {
    if (!scene.grid.contains(tile)) return {};
    const std::optional<Toll> one = tollOf(*this, tile, carried(scene.grid.kind, tile, from, to));
    if (!one) return {};
    all = {std::max(all.price, one->price), all.stops || (one->stops && ignoring < Ignoring::stops)};
  }
  if (afterOddCount && isDiagonal(from, to)) all.price += rules.secondDiagonal;
  bool wasInZone = false;
  bool isInZone = false;
  for (const FullUnit& other : units) {
    if (rules.zoc == ZocRule::none || ignoring >= Ignoring::zones || mover.skirmisher) break;
    if (other.side == mover.side || !other.zoc) continue;
    const bool wasNear = distance(before, body(other.at, other.size)) <= 1;
    const bool isNear = distance(ownBody(to), body(other.at, other.size)) <= 1;
    wasInZone = wasInZone || wasNear;
    isInZone = isInZone || isNear;
    all.stops =
        all.stops || (rules.zoc == ZocRule::stop && isNear) || (rules.zoc == ZocRule::slide && wasNear && isNear);
  }
  if (rules.zoc == ZocRule::forbid && wasInZone && isInZone) return {};
  if (rules.lastStep == LastStep::pay && mp < all.price) return {};
  return Move{all.price, all.stops ? 0 : std::max<std::int64_t>(mp - all.price, 0)};
}

} // namespace reference
