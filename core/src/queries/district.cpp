#include "queries/district.hpp"

#include "support/sorting.hpp"

#include <algorithm>

namespace tilereach {

void District::surround(const std::vector<int>& tiles, int margin) {
  for (const int tile : tiles_) placeOf_[tile] = outside;
  tiles_.clear();
  for (const int middle : tiles) {
    forTilesIn(clipped(around(openings_.tileOf(middle), margin), grid_), [this](Tile tile) {
      int& place = placeOf_[openings_.indexOf(tile)];
      if (place != outside) return;
      place = size();
      tiles_.push_back(openings_.indexOf(tile));
    });
  }
}

/// Ford and Fulkerson's step. Each place has a way in and a way out, numbered 2p and 2p + 1, so that one way at most
/// passes through it. A new way may back up along an old one, which then takes over the rest of it.
bool District::addWay(int from, int to) {
  std::vector<int> cameFrom(2 * tiles_.size(), unused);
  std::vector<int> queue;
  const auto enter = [&](int door, int last) {
    if (cameFrom[door] != unused) return;
    cameFrom[door] = last;
    queue.push_back(door);
  };
  enter(2 * from, 2 * from);
  for (std::size_t next = 0; next < queue.size() && cameFrom[2 * to] == unused; ++next) {
    const int door = queue[next];
    const int place = door / 2;
    if (door % 2 == 0) {
      enter(2 * (before_[place] == unused ? place : before_[place]) + 1, door);
      continue;
    }
    if (before_[place] != unused) enter(2 * place, door);
    openings_.forNeighbours(tiles_[place], [&](int tile) {
      if (placeOf_[tile] != outside && before_[placeOf_[tile]] != shut) enter(2 * placeOf_[tile], door);
    });
  }
  if (cameFrom[2 * to] == unused) return false;
  for (int door = cameFrom[2 * to]; door != 2 * from; door = cameFrom[door]) {
    if (door % 2 == 0) before_[door / 2] = cameFrom[door] == door + 1 ? unused : cameFrom[door] / 2;
  }
  return true;
}

int District::countWays(int from, int to, const std::vector<int>& closed, int most) {
  if (placeOf_[from] == outside || placeOf_[to] == outside) return 0;
  before_.assign(tiles_.size(), unused);
  for (const int tile : closed) before_[placeOf_[tile]] = shut;
  int ways = 0;
  while (ways < most && addWay(placeOf_[from], placeOf_[to])) ++ways;
  return ways;
}

std::vector<int> District::tilesOnWays() const {
  std::vector<int> used;
  for (int place = 0; place < size(); ++place) {
    if (before_[place] >= 0) used.push_back(tiles_[place]);
  }
  sortAll(used);
  return used;
}

} // namespace tilereach
