// A board: a checked scene, laid out for queries.
#pragma once

#include "scene.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tilereach {

struct BoardData;

/// One tile's new terrain, as an index into the scene's `terrain`.
struct TileChange {
  Tile at;
  int terrain = 0;
};

/// Immutable and cheap to copy. Any number of threads may query one board at once.
class Board {
public:
  /// Fails, naming the field, if the scene makes no sense or passes a limit.
  static Result<Board> create(const Scene& scene);

  /// A board with other units. It shares the terrain, so the time does not grow with the map.
  Result<Board> withUnits(const std::vector<Unit>& units) const;

  /// A board with some tiles changed, for one flat copy of the map.
  Result<Board> withTiles(std::span<const TileChange> changes) const;

  /// A board with this list of edges, in time that does not grow with the map.
  Result<Board> withEdges(std::span<const Edge> edges) const;

  /// A board with one more unit, whose index is the old `unitCount`. Its time does not grow with the map.
  Result<Board> add(const Unit& unit) const;

  /// The same for a board on which one unit has these fields in place of its own. Start from `ownFields`.
  Result<Board> update(int unit, const Unit& fields) const;

  /// A board on which that team's units have no `mpLeft`, `moved` or `oddDiagonal`.
  Board newTurn(int team) const;

  /// A board with one unit elsewhere, in time that does not grow with the map or the army. It does not ask whether
  /// the unit could get there. Fails for an unknown unit, or a tile off the map or under another unit.
  Result<Board> move(int unit, Tile tile) const;

  /// The same for a board without one unit. The others keep their indices, and its own becomes unknown.
  Result<Board> remove(int unit) const;

  /// A board whose queries fail with `limit.work` after so many seconds, in place of `limits::seconds`. The boards
  /// made from it keep the limit. It may be infinite.
  Board withTimeLimit(double seconds) const;

  double timeLimit() const;
  const Grid& grid() const;
  const Rules& rules() const;

  /// Each unit's own fields. The first call on a board copies them all.
  std::span<const Unit> units() const;

  /// Removed units count.
  int unitCount() const;

  /// One of `units`; empty if it is unknown or removed.
  std::optional<Unit> ownFields(int unit) const;

  /// The same with its class's traits filled in.
  std::optional<Unit> unit(int unit) const;

  std::optional<int> unitWithId(std::string_view id) const;

  /// The indices of that team's units, ascending.
  std::vector<int> unitsOf(int team) const;

  /// Where a unit stands; empty if it is unknown or removed.
  std::optional<Tile> placeOf(int unit) const;

  /// The index of the unit on a tile.
  std::optional<int> unitAt(Tile tile) const;

  /// Whether `unit` could end a move on a tile, if it reached it.
  bool canStand(int unit, Tile tile) const;

  /// What entering a tile costs; empty if it is impassable or off the map. Fails for an unknown class.
  Result<Cost> cost(Tile tile, std::optional<std::string_view> className = {}) const;

  /// The library's own view of the board; the type is private to it.
  const BoardData& data() const { return *data_; }

private:
  friend class Range;
  friend Board boardOf(std::shared_ptr<const BoardData> data);

  Board() = default;
  explicit Board(std::shared_ptr<const BoardData> data) : data_(std::move(data)) {}

  std::shared_ptr<const BoardData> data_;
};

} // namespace tilereach
