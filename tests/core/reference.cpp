#include "reference.hpp"

#include <algorithm>
#include <cstdlib>

namespace reference {

std::vector<Tile> allTiles(const Grid& grid) {
  std::vector<Tile> tiles;
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) tiles.push_back({x, y});
  }
  return tiles;
}

Solver::Tables Solver::tables(Tile start, std::int64_t mp, bool isNewTurn) const {
  Tables best{Values(scene.tiles.size(), -1), Values(scene.tiles.size(), -1)};
  const bool startsOdd = scene.rules.secondDiagonal > 0 && scene.units[unit].oddDiagonal && !isNewTurn;
  best[startsOdd][index(start)] = mp;
  for (std::vector<std::pair<Tile, bool>> changed{{start, startsOdd}}; !changed.empty();) {
    std::vector<std::pair<Tile, bool>> next;
    for (const auto& [from, isOdd] : changed) {
      for (const Tile to : neighbours(from)) {
        const bool isThenOdd = scene.rules.secondDiagonal > 0 && isOdd != isDiagonal(from, to);
        const auto move = step(from, to, best[isOdd][index(from)], isOdd);
        if (!move || move->left <= best[isThenOdd][index(to)]) continue;
        best[isThenOdd][index(to)] = move->left;
        next.emplace_back(to, isThenOdd);
      }
    }
    changed = next;
  }
  return best;
}

Values Solver::remaining(Tile start, std::int64_t mp, bool isNewTurn) const {
  auto [even, odd] = tables(start, mp, isNewTurn);
  for (std::size_t at = 0; at < even.size(); ++at) even[at] = std::max(even[at], odd[at]);
  return even;
}

std::vector<std::vector<Solver::Arrival>> Solver::arrivals() const {
  struct Way {
    Tile tile;
    bool isOdd;
    Arrival arrival;
  };
  std::vector<Way> ways{{units[unit].at, scene.units[unit].oddDiagonal, {units[unit].mpInHand, 0, 0}}};
  std::vector<std::array<std::vector<Arrival>, 2>> kept(scene.tiles.size());
  std::vector<std::vector<Arrival>> all(scene.tiles.size());
  for (std::size_t next = 0; next < ways.size(); ++next) {
    const auto [from, isOdd, now] = ways[next];
    const auto isAsGood = [own = now](Arrival other) {
      return other.left >= own.left && other.harm <= own.harm && other.cost <= own.cost;
    };
    if (std::ranges::any_of(kept[index(from)][isOdd], isAsGood)) continue;
    kept[index(from)][isOdd].push_back(now);
    all[index(from)].push_back(now);
    for (const Tile to : neighbours(from)) {
      if (const auto move = step(from, to, now.left, isOdd))
        ways.push_back({to, isOdd != isDiagonal(from, to), {move->left, now.harm + harm(to), now.cost + move->cost}});
    }
  }
  return all;
}

Solver::Arrival Solver::follow(const Path& path) const {
  Arrival total{units[unit].mpInHand, 0, 0};
  bool isOdd = scene.units[unit].oddDiagonal;
  for (std::size_t at = 1; at < path.size(); ++at) {
    const auto move = step(path[at - 1], path[at], total.left, isOdd);
    if (!move) return {-1, 0, 0};
    isOdd = isOdd != isDiagonal(path[at - 1], path[at]);
    total = {move->left, total.harm + harm(path[at]), total.cost + move->cost};
  }
  return total;
}

bool Solver::hits(Tile from, const Path& target) const {
  const FullUnit& mover = units[unit];
  const Path eyes = ownBody(from);
  const int away = distance(eyes, target);
  if (std::ranges::none_of(mover.weapons, [&](AttackReach reach) { return away >= reach.min && away <= reach.max; }))
    return false;
  const int longest = std::ranges::max(mover.weapons, {}, &AttackReach::max).max;
  const bool isOpen = std::ranges::none_of(scene.terrain, &Terrain::opaque) && scene.edgeKinds.empty() &&
                      !scene.rules.heightBlocksSight;
  return mover.indirect || isOpen || std::ranges::any_of(target, [&](Tile tile) {
           return distance(eyes, Path{tile}) <= longest &&
                  std::ranges::any_of(eyes, [&](Tile eye) { return sees(eye, tile); });
         });
}

bool Solver::mayAttackFrom(Tile from, const Values& table) const {
  if (table[index(from)] < 0 || (scene.rules.attackNeedsMp && table[index(from)] == 0)) return false;
  return units[unit].indirect ? from == units[unit].at && !scene.units[unit].moved : canStop(from);
}

Values Solver::attack() const {
  const FullUnit& mover = units[unit];
  Values hit(scene.tiles.size(), 0);
  if (mover.weapons.empty()) return hit;
  const int farthest = std::ranges::max(mover.weapons, {}, &AttackReach::max).max + 2 * mover.size;
  const Values table = remaining(mover.at, mover.mpInHand);
  const std::vector<Tile> tiles = allTiles(scene.grid);
  for (const Tile from : tiles) {
    if (!mayAttackFrom(from, table)) continue;
    for (const Tile to : tiles) {
      if (hit[index(to)] == 0 && distance(from, to) <= farthest && hits(from, {to})) hit[index(to)] = 1;
    }
  }
  return hit;
}

Values Solver::sight() const {
  Values seen;
  for (const Tile tile : allTiles(scene.grid)) {
    seen.push_back(int{std::ranges::any_of(ownBody(scene.units[unit].at), [&](Tile eye) { return sees(eye, tile); })});
  }
  return seen;
}

Values Solver::visible() const {
  Values seen;
  for (const Tile tile : allTiles(scene.grid)) {
    const bool hides = scene.terrain[scene.tiles[index(tile)]].hides;
    seen.push_back(int{std::ranges::any_of(units, [&](const FullUnit& one) {
      const Path eyes = body(one.at, one.size);
      const int away = distance(eyes, Path{tile});
      return one.side == units[unit].side && away <= one.vision && (!hides || away <= 1) &&
             std::ranges::any_of(eyes, [&](Tile eye) { return sees(eye, tile); });
    })});
  }
  return seen;
}

Values Solver::danger() const {
  Values counts(scene.tiles.size(), 0);
  const Scene nextTurn = rested(scene);
  for (int other = 0; other < static_cast<int>(scene.units.size()); ++other) {
    if (units[other].side == units[unit].side) continue;
    const Values hit = Solver{nextTurn, other}.attack();
    for (std::size_t at = 0; at < hit.size(); ++at) counts[at] += hit[at];
  }
  return counts;
}

Values Solver::turns() const {
  const FullUnit& mover = units[unit];
  Values table(scene.tiles.size(), -1);
  table[index(mover.at)] = 0;
  std::vector<Tile> stops{mover.at};
  for (int turn = 1; !stops.empty(); ++turn) {
    std::vector<Tile> next;
    if (turn == 1) next.push_back(mover.at);
    for (const Tile from : stops) {
      const Values range = remaining(from, turn == 1 ? mover.mpInHand : mover.mp, turn > 1);
      for (const Tile to : allTiles(scene.grid)) {
        if (range[index(to)] < 0 || table[index(to)] >= 0 || !canStop(to)) continue;
        table[index(to)] = turn;
        next.push_back(to);
      }
    }
    stops = next;
  }
  return table;
}

Values Solver::mobility() const {
  Values counts;
  for (const Tile tile : allTiles(scene.grid)) {
    const auto isReached = [](std::int64_t left) { return left >= 0; };
    counts.push_back(canStand(tile) ? std::ranges::count_if(remaining(tile, units[unit].mp, true), isReached) : -1);
  }
  return counts;
}

std::vector<Tile> Solver::attackFrom(const FullUnit& target) const {
  const FullUnit& mover = units[unit];
  const Values table = remaining(mover.at, mover.mpInHand);
  std::vector<Tile> found;
  for (const Tile from : allTiles(scene.grid)) {
    if (mayAttackFrom(from, table) && hits(from, body(target.at, target.size))) found.push_back(from);
  }
  std::ranges::stable_sort(found, std::greater(), [&](Tile tile) { return table[index(tile)]; });
  return found;
}

std::vector<Tile> Solver::tilesToStrikeFrom() const {
  std::vector<Tile> tiles = allTiles(scene.grid);
  std::erase_if(tiles, [&](Tile tile) {
    if (!std::ranges::all_of(ownBody(tile), [&](Tile under) { return scene.grid.contains(under); })) return true;
    return std::ranges::none_of(units, [&](const FullUnit& other) {
      const Path target = body(other.at, other.size);
      return other.side != units[unit].side &&
             (units[unit].weapons.empty() ? distance(ownBody(tile), target) == 1 : hits(tile, target));
    });
  });
  return tiles;
}

Values Solver::distances(const std::vector<Tile>& goals) const {
  Values table(scene.tiles.size(), -1);
  for (const Tile goal : goals) table[index(goal)] = 0;
  for (std::vector<Tile> changed = goals; !changed.empty();) {
    std::vector<Tile> next;
    for (const Tile to : changed) {
      for (const Tile from : neighbours(to)) {
        const auto move = step(from, to, INT64_MAX);
        if (!move || (from != scene.units[unit].at && isShut(from))) continue;
        const std::int64_t sum = table[index(to)] + move->cost;
        if (table[index(from)] >= 0 && table[index(from)] <= sum) continue;
        table[index(from)] = sum;
        next.push_back(from);
      }
    }
    changed = next;
  }
  return table;
}

Reason Solver::whyNot(Tile tile, Solved& solved) const {
  const FullUnit& mover = units[unit];
  const Points mp = mover.mpInHand;
  const auto reaches = [&](const Solver& solver, std::int64_t with) {
    Values& table = solved[{solver.ignoring, with}];
    if (table.empty()) table = solver.remaining(mover.at, with);
    return table[index(tile)] >= 0;
  };
  if (reaches(*this, mp) && canStop(tile)) return {};
  if (!cost(tile)) return {Obstacle::impassable};
  if (!hasRoom(tile)) return {Obstacle::noRoom};
  if (!isFree(tile)) return {Obstacle::occupied};
  if (!canStand(tile)) return {Obstacle::passOnly};
  std::optional<Points> needed;
  if (reaches(*this, limits::mp)) {
    Points tooFew = mp;
    Points enough = limits::mp;
    while (enough - tooFew > 1) {
      const Points middle = tooFew + (enough - tooFew) / 2;
      (reaches(*this, middle) ? enough : tooFew) = middle;
    }
    needed = enough;
  }
  for (const std::int64_t with : {std::int64_t{mp}, INT64_MAX}) {
    if (reaches(*this, with)) return {Obstacle::shortOfMp, needed};
    using enum Obstacle;
    for (int eased = 1; const Obstacle blame : {zone, blocked, stopped, tooHigh, wall, noRoom}) {
      if (reaches({scene, unit, static_cast<Ignoring>(eased++)}, with)) return {blame, needed};
    }
  }
  return {Obstacle::cutOff};
}

} // namespace reference
