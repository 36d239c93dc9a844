// The terms of each step on the bare ground, in bytes for the vector rounds. They come from `Movement`, so no rule is
// written here. A thread works out a block of tiles when a range first comes near it, and keeps it for later ranges.
#pragma once

#include "../effort.hpp"
#include "../movement/movement.hpp"

namespace tilereach {

/// Each row of the map has a line of prices for each phase and each side, with the steps from that side into its
/// tiles. The sides are those of `detail::square`. Hexes have all eight, and no step from two of them.
///
/// A step that ends the move is shut among those prices. As many lines again hold tolls: the least MP that buys each
/// step.
class PriceBook {
public:
  static constexpr std::uint8_t shut = ByteCosts::tooDear;
  /// The most that a box may reach from its middle. A window may read a vector farther, also off the map.
  static constexpr int longestReach = 60;

  /// It lasts until this thread asks for another.
  static PriceBook& of(const Movement& movement, Points mp);

  PriceBook(const Movement& movement, Points scale);

  /// Counts a query, and says whether it should rather go to a search. Working out prices takes as long as several
  /// searches, and a ground with changed tiles is often asked once and dropped.
  bool isTooNew() {
    if (searchesLeft_ == 0) return false;
    --searchesLeft_;
    return true;
  }

  /// Every price so far is a multiple of this. It becomes finer when one is not, and the book then starts again.
  Points scale() const { return scale_; }
  int sides() const { return sides_; }
  /// From one line to the next.
  std::ptrdiff_t pitch() const { return pitch_; }
  /// From a price to its toll; 0 if no step needs one.
  std::ptrdiff_t toTolls() const { return toTolls_; }
  /// The first line of each row, for the rows that have been covered.
  std::uint8_t* const* rows() const { return rows_.data(); }

  /// Works out what is missing in a box of the map. Returns false if the scale changed or the effort is over.
  bool cover(Box box, const Movement& movement, Effort& effort);

  std::uint8_t* priceOf(const Step& step) const;

  /// Writes a step's price and toll. Returns false if the scale changed.
  bool write(std::uint8_t* price, const Terms& terms, const Movement& movement);

private:
  bool fill(Box block, const Movement& movement, Effort& effort);

  Gait gait_;
  int searchesLeft_;
  Points firstScale_;
  Points scale_;
  /// The scale has changed since the prices were written.
  bool isStale_ = false;
  int sides_;
  std::ptrdiff_t pitch_;
  std::ptrdiff_t rowBytes_;
  std::ptrdiff_t toTolls_ = 0;
  int blocksInBand_;
  /// A band is a row of blocks, and gets its memory with the first of them.
  std::vector<std::vector<std::uint8_t>> bands_;
  std::vector<std::uint8_t*> rows_;
  std::vector<std::uint8_t> isFilled_;
};

} // namespace tilereach
