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

Solver::Tables Solver::tables(Tile start, std::int64_t mp) const {
  Tables best{Values(scene.tiles.size(), -1), Values(scene.tiles.size(), -1)};
  best[0][index(start)] = mp;
  for (std::vector<std::pair<Tile, bool>> changed{{start, false}}; !changed.empty();) {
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

Values Solver::remaining(Tile start, std::int64_t mp) const {
  auto [even, odd] = tables(start, mp);
  for (std::size_t at = 0; at < even.size(); ++at) even[at] = std::max(even[at], odd[at]);
  return even;
}

std::int64_t Solver::cheapest(const Tables& tables, std::int64_t mp, Tile target) const {
  const std::int64_t left = std::max(tables[0][index(target)], tables[1][index(target)]);
  if (left > 0 || mp == 0) return mp - left;
  std::int64_t least = INT64_MAX;
  for (const Tile from : neighbours(target)) {
    for (const bool isOdd : {false, true}) {
      const auto move = step(from, target, tables[isOdd][index(from)], isOdd);
      if (move) least = std::min(least, mp - tables[isOdd][index(from)] + move->cost);
    }
  }
  return least;
}

bool Solver::hits(Tile from, const Path& target) const {
  const Unit& mover = scene.units[unit];
  const Path eyes = ownBody(from);
  const AttackReach reach = mover.attack.value_or(AttackReach{1, 0});
  if (distance(eyes, target) < reach.min || distance(eyes, target) > reach.max) return false;
  const bool isOpen = std::ranges::none_of(scene.terrain, &Terrain::opaque) && scene.edges.empty();
  return mover.indirect || isOpen || std::ranges::any_of(target, [&](Tile tile) {
           return distance(eyes, Path{tile}) <= reach.max &&
                  std::ranges::any_of(eyes, [&](Tile eye) { return sees(eye, tile); });
         });
}

Values Solver::attack(Points mp) const {
  const Unit& mover = scene.units[unit];
  Values hit(scene.tiles.size(), 0);
  if (!mover.attack) return hit;
  const Values table = remaining(mover.at, mover.indirect ? 0 : mp);
  const std::vector<Tile> tiles = allTiles(scene.grid);
  for (const Tile from : tiles) {
    if (table[index(from)] < 0 || !canStop(from)) continue;
    for (const Tile to : tiles) {
      if (hit[index(to)] == 0 && distance(from, to) <= mover.attack->max + 2 * mover.size && hits(from, {to}))
        hit[index(to)] = 1;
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

Values Solver::danger() const {
  Values counts(scene.tiles.size(), 0);
  for (int other = 0; other < static_cast<int>(scene.units.size()); ++other) {
    if (scene.units[other].team == scene.units[unit].team) continue;
    const Values hit = Solver{scene, other}.attack(scene.units[other].mp);
    for (std::size_t at = 0; at < hit.size(); ++at) counts[at] += hit[at];
  }
  return counts;
}

Values Solver::turns() const {
  const Unit& mover = scene.units[unit];
  Values table(scene.tiles.size(), -1);
  table[index(mover.at)] = 0;
  std::vector<Tile> stops{mover.at};
  for (int turn = 1; !stops.empty(); ++turn) {
    std::vector<Tile> next;
    if (turn == 1) next.push_back(mover.at);
    for (const Tile from : stops) {
      const Values range = remaining(from, turn == 1 ? mover.mpLeft.value_or(mover.mp) : mover.mp);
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
    counts.push_back(canStand(tile) ? std::ranges::count_if(remaining(tile, scene.units[unit].mp), isReached) : -1);
  }
  return counts;
}

std::vector<Tile> Solver::attackFrom(const Unit& target) const {
  const Unit& mover = scene.units[unit];
  const Values table = remaining(mover.at, mover.mpInHand());
  std::vector<Tile> found;
  for (const Tile from : allTiles(scene.grid)) {
    if (!mover.attack || (mover.indirect ? from != mover.at : table[index(from)] < 0 || !canStop(from))) continue;
    if (hits(from, body(target.at, target.size))) found.push_back(from);
  }
  std::ranges::stable_sort(found, std::greater(), [&](Tile tile) { return table[index(tile)]; });
  return found;
}

std::vector<Tile> Solver::tilesNextToEnemies() const {
  std::vector<Tile> tiles = allTiles(scene.grid);
  std::erase_if(tiles, [&](Tile tile) {
    return std::ranges::none_of(scene.units, [&](const Unit& other) {
      return other.team != scene.units[unit].team && distance(ownBody(tile), body(other.at, other.size)) == 1;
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
  const Unit& mover = scene.units[unit];
  const Points mp = mover.mpLeft.value_or(mover.mp);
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
