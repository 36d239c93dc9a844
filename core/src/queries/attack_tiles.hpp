// The tiles of a range from which its unit can hit something.
#pragma once

#include "rules/weapon.hpp"
#include "support/deadline.hpp"

namespace tilereach {

/// Calls `isDone(tile)` for each such tile, nearest to the target first, until it returns true. Returns whether it
/// did. `canStop(tile)` is asked only about tiles of `box`.
template <class CanStop, class IsDone>
bool findAttackTile(const Weapon& weapon, Body target, Box box, Deadline& deadline, CanStop canStop, IsDone isDone) {
  const Tile centre = target.at;
  for (int ring = 0, last = weapon.radius() + target.size - 1; ring <= last && deadline.spend(ring + 1); ++ring) {
    const int bottom = std::min(centre.y + ring, box.y + box.height - 1);
    for (int y = std::max(centre.y - ring, box.y); y <= bottom; ++y) {
      const int stride = std::abs(y - centre.y) == ring ? 1 : 2 * ring;
      for (Tile tile{centre.x - ring, y}; tile.x <= centre.x + ring; tile.x += stride) {
        if (box.contains(tile) && canStop(tile) && weapon.canHit(tile, target, deadline) && isDone(tile)) return true;
        if (deadline.isOver()) return false;
      }
    }
  }
  return false;
}

} // namespace tilereach
