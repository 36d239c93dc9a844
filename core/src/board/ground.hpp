// The part of a board that no move changes: the map, what its names mean, and the rules.
#pragma once

#include "board/legend.hpp"

#include <memory>

namespace tilereach {

/// A copy shares all the large parts.
struct Ground : std::enable_shared_from_this<Ground> {
  /// The scene must be valid.
  explicit Ground(const Scene& scene);

  /// About what its tiles take.
  std::size_t bytes() const { return layout.size() * (sizeof(TerrainId) + (heights ? 4 : 0) + (edges ? 4 : 0)); }

  /// Gives it a copy of the tiles to change.
  TerrainId* editTiles();

  /// They must be valid.
  void setEdges(std::span<const Edge> list);

  /// Whether any step may have an edge on it.
  bool hasEdgesOrCrossings() const { return edges || !legend->crossingKinds.empty(); }

  /// Of the step to a neighbour: its own edge's, or else a crossing's, or else 0.
  EdgeKindId edgeKindOn(Cell from, Cell to, int direction) const {
    const EdgeKindId own = edges ? edges->at(from).out[direction] : EdgeKindId{0};
    return own != 0 ? own : legend->crossingBetween(terrainIds[from], terrainIds[to]);
  }

  const TerrainFlags& flagsOn(Tile tile) const { return legend->flags[terrainIds[layout.cellOf(tile)]]; }

  /// It was made from another by changing tiles or edges.
  bool isEdited = false;
  Grid grid;
  Rules rules;
  Layout layout;
  /// By cell.
  const TerrainId* terrainIds = nullptr;
  std::shared_ptr<const Legend> legend;
  /// Null if there are none.
  std::shared_ptr<const Edges> edges;
  /// By cell; null on flat ground.
  std::shared_ptr<const std::vector<Points>> heights;

private:
  /// Owns `terrainIds`.
  std::shared_ptr<const std::vector<TerrainId>> tiles_;
};

} // namespace tilereach
