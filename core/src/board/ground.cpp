#include "board/ground.hpp"

namespace tilereach {

Ground::Ground(const Scene& scene)
    : grid(scene.grid), rules(scene.rules), layout(grid), legend(std::make_shared<const Legend>(scene)) {
  TerrainId* const ids = editTiles();
  const std::uint16_t* terrain = scene.tiles.data();
  for (int y = 0; y < grid.height; ++y) {
    TerrainId* row = &ids[layout.cellOf({0, y})];
    for (int x = 0; x < grid.width; ++x) row[x] = static_cast<TerrainId>(*terrain++ + 1);
  }
  setEdges(scene.edges);
  if (scene.heights.empty()) return;
  std::vector<Points> byCell(layout.size());
  for (int y = 0; y < grid.height; ++y) {
    std::copy_n(&scene.heights[y * grid.width], grid.width, &byCell[layout.cellOf({0, y})]);
  }
  heights = std::make_shared<const std::vector<Points>>(std::move(byCell));
}

TerrainId* Ground::editTiles() {
  using Tiles = std::vector<TerrainId>;
  const auto own = tiles_ ? std::make_shared<Tiles>(*tiles_) : std::make_shared<Tiles>(layout.size());
  tiles_ = own;
  terrainIds = own->data();
  return own->data();
}

void Ground::setEdges(std::span<const Edge> list) {
  edges = list.empty() ? nullptr : std::make_shared<const Edges>(list, legend->edgeKinds, grid, layout);
}

} // namespace tilereach
