// What other units do to the steps near a mover, written into a price book for the time of one query.
#pragma once

#include "crowd.hpp"
#include "price_book.hpp"

namespace tilereach {

class Amendments {
public:
  /// A byte of the book as it was.
  struct Erased {
    std::uint8_t* place;
    std::uint8_t value;
  };

  struct Scratch {
    Crowd::Scratch crowd;
    std::vector<Erased> erased;
  };

  Amendments(PriceBook& book, Scratch& scratch) : book_(book), scratch_(scratch) {}
  Amendments(const Amendments&) = delete;
  Amendments& operator=(const Amendments&) = delete;
  ~Amendments() {
    for (; end_ != first_; --end_) *end_[-1].place = end_[-1].value;
  }

  /// Call it once, with the book covering `reach` round `start`. Returns false if the book's scale changed.
  bool addUnits(Movement movement, Tile start, int reach);

private:
  /// Shuts `count` lines of a tile from `price` on, if the terms forbid their steps or end the move.
  void cutShort(std::uint8_t* price, int count, const Terms& terms);
  bool reprice(const Movement& movement, State to);

  PriceBook& book_;
  Scratch& scratch_;
  Erased* first_ = nullptr;
  Erased* end_ = nullptr;
};

} // namespace tilereach
