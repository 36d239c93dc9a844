// The part of a board that no move changes: the map, its prices and the rules.
#pragma once

#include "board/edges.hpp"

#include <tilereach/scene.hpp>

#include <memory>
#include <vector>

namespace tilereach {

/// A terrain's index plus 1. Id 0 is the border, which nothing can enter.
using TerrainId = std::uint16_t;

/// Costs in multiples of `scale`, a byte for each terrain id, padded to whole vectors.
struct ByteCosts {
  /// Stands for impassable, and for any cost that a byte of MP cannot pay.
  static constexpr std::uint8_t tooDear = 255;

  Points scale = 1;
  std::vector<std::uint8_t> byTerrain;

  void assign(const std::vector<Points>& costs, Points newScale);
};

/// An `EdgeEffect` in plain numbers.
struct EdgePrice {
  /// 0 leaves the tile's own.
  Points cost = 0;
  Points extra = 0;
  bool stops = false;
  bool bars = false;
};

/// What a terrain is to every class.
struct TerrainFlags {
  bool stops = false;
  bool passOnly = false;
  bool opaque = false;
};

/// What each terrain and each kind of edge costs one class.
struct CostTable {
  static constexpr Points impassable = 0;

  CostTable(std::vector<Points> costs, std::vector<EdgePrice> edgePrices);

  std::vector<Points> byTerrain;
  /// By `EdgeKindId`.
  std::vector<EdgePrice> byEdge;
  /// Of the terrains.
  Points cheapest = limits::cost;
  Points dearest = 0;
  /// Scaled by the costs' greatest common divisor.
  ByteCosts bytes;
  /// 255 for each passable terrain id, else 0.
  std::vector<std::uint8_t> passable;
};

struct Prices {
  explicit Prices(const Scene& scene);

  std::vector<std::string> classNames;
  /// The terrain's own costs, then a table for each class.
  std::vector<CostTable> tables;
  /// By terrain id, and what any terrain is.
  std::vector<TerrainFlags> flags;
  TerrainFlags anyFlags;

  /// Null for an unknown class.
  const CostTable* find(std::optional<std::string_view> className) const;
};

struct Ground : std::enable_shared_from_this<Ground> {
  /// The scene must be valid.
  explicit Ground(const Scene& scene);

  /// About what its tiles take.
  std::size_t bytes() const { return terrainIds.size() * (sizeof(TerrainId) + (heights ? 4 : 0) + (edges ? 4 : 0)); }

  /// It was made from another by changing tiles.
  bool isEdited = false;
  Grid grid;
  Rules rules;
  Layout layout;
  std::vector<TerrainId> terrainIds;
  // These are shared with the grounds that differ only in some tiles.
  std::shared_ptr<const Prices> prices;
  /// Null if there are none.
  std::shared_ptr<const Edges> edges;
  /// By cell; null on flat ground.
  std::shared_ptr<const std::vector<Points>> heights;
};

} // namespace tilereach
