// How a unit's own fields, its class's traits and the defaults make up what it is.
#pragma once

#include "board/unit_table.hpp"

namespace tilereach {

// The unit must be valid.

Unit withClassTraits(const Ground& ground, Unit unit);

UnitRecord recordOf(const Ground& ground, Unit given, int index);

} // namespace tilereach
