// The tiles that one unit can attack: those it can stop on, widened by its attack reach.
#pragma once

#include "rules/weapon.hpp"
#include "search/range_writer.hpp"
#include "support/bytes.hpp"

#include <tilereach/overlays.hpp>

#include <array>

namespace tilereach {

/// Keeps its buffers, so that one of these serves a whole army. Between calls `board` may be given another
/// board on the same ground.
class AttackArea {
public:
  AttackArea(const Board& board, Deadline& deadline) : board_(board), deadline_(deadline) {}

  /// Finds the targets of an armed unit, in this turn or in a new one. They mean nothing if the deadline is then over.
  void find(int unit, bool isNewTurn);

  bool contains(Tile tile) const { return box_.contains(tile) && hit_[indexOf(tile)] != 0; }

  /// Adds 1 on every target.
  void addTo(Table<std::int16_t>& table) const;

private:
  /// Tiles side by side at attack distance from a source: where they begin, and how many they are.
  struct Span {
    Tile offset;
    int length;
  };

  std::ptrdiff_t indexOf(Tile tile) const {
    return lanes + std::ptrdiff_t{tile.y - box_.y} * box_.width + (tile.x - box_.x);
  }
  void findSpans(const Weapon& weapon);
  void markSources(int unit, bool shifted, Points leastLeft);
  void dropUnseen(int unit, const Weapon& weapon, Points leastLeft);
  void widen(const std::vector<Span>& spans);

  const Board& board_;
  Deadline& deadline_;
  Range range_;
  std::optional<Weapon> spansAreFor_;
  /// For plain and for shifted sources, shortest first.
  std::array<std::vector<Span>, 2> spans_;
  /// The area that the two planes cover. It may pass the map's edge.
  Box box_;
  std::vector<std::uint8_t> sources_;
  std::vector<std::uint8_t> hit_;
};

} // namespace tilereach
