// What a map's shape says of the cells that nothing else explains.
#pragma once

#include "text/meaning/symbols.hpp"

namespace tilereach::text {

struct ShapeHints {
  /// Whether numbers are known to be ids, so that a ring of one is a wall even with no floor-like inside.
  bool areIds = false;
  /// What the map's own name says that a 1 or a `true` is, as "solid" and "walkable" do.
  Nature whenSet = Nature::unknown;
  /// In a ray caster, every number but 0 is a wall's texture.
  bool isForRayCaster = false;
};

/// Makes walls and floor of unsettled symbols, with `Basis::shape`.
void readShape(SymbolMap& map, const ShapeHints& hints);

} // namespace tilereach::text
