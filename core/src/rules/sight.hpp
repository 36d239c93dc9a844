// Which tiles see each other.
#pragma once

#include "board/body.hpp"
#include "board/ground.hpp"

namespace tilereach {

inline bool blocksSight(const Ground& ground) {
  return ground.legend->hasOpaqueTerrain || ground.legend->hasOpaqueCrossing ||
         (ground.edges && ground.edges->blocksSight()) || (ground.rules.heightBlocksSight && ground.heights);
}

/// Whether some tile of `viewer` sees a tile. All must be on the map. It adds the tiles that it looked at to `work`.
bool sees(const Ground& ground, Body viewer, Tile tile, std::int64_t& work);

} // namespace tilereach
