// What a map's shape says of the cells that nothing else explains.
#pragma once

#include "text/meaning/symbols.hpp"

namespace tilereach::text {

struct ShapeHints {
  /// Whether numbers are known to be ids, so that a ring of one is a wall even with no floor-like inside.
  bool areIds = false;
  /// What a 1 or a `true` means, if the map has a name such as "solid" or "walkable".
  Category whenSet = Category::unknown;
  /// In a ray caster, every number but 0 is a wall's texture.
  bool isForRayCaster = false;
};

/// Marks undecided symbols as wall or floor, with `Evidence::shape`.
void readShape(SymbolMap& map, const ShapeHints& hints);

} // namespace tilereach::text
