#include "price_book.hpp"

#include "../bytes.hpp"

#include <bit>
#include <numeric>
#include <utility>

namespace tilereach {
namespace {

constexpr int blockSide = 8;
static_assert(2 * PriceBook::longestReach / blockSide < lanes,
              "One vector holds the flags of a box's blocks in a band.");

constexpr int slack = PriceBook::longestReach + lanes;

constexpr int searchesAfterEdit = 6;

// Past either of these, a thread drops all its books.
constexpr std::size_t mostBooks = 256;
constexpr std::size_t mostBytes = std::size_t{32} << 20;

struct Shelf {
  std::vector<PriceBook> books;
  std::size_t bytes = 0;
};

thread_local Shelf shelf;

} // namespace

PriceBook& PriceBook::of(const Movement& movement, Points mp) {
  if (shelf.bytes > mostBytes || shelf.books.size() > mostBooks) {
    shelf.books.clear();
    shelf.bytes = 0;
  }
  Points scale = movement.costs().bytes.scale;
  // A level cannot mean exactly 0 MP if the scale leaves a rest.
  if (movement.features().hasAnyOf(emptyingRules) && mp % scale != 0) scale = std::gcd(mp, scale);
  const Gait gait = movement.gait();
  const auto found = std::find_if(shelf.books.rbegin(), shelf.books.rend(), [&](const PriceBook& book) {
    return book.gait_ == gait && book.firstScale_ == scale;
  });
  return found != shelf.books.rend() ? *found : shelf.books.emplace_back(movement, scale);
}

// The shut columns between lines are the map's border. More than one keeps lines from crowding the same cache sets.
PriceBook::PriceBook(const Movement& movement, Points scale)
    : gait_(movement.gait()), searchesLeft_(movement.isOnEditedGround() ? searchesAfterEdit : 0), firstScale_(scale),
      scale_(scale), sides_(movement.grid().kind == GridKind::square ? 4 : 8), pitch_(movement.grid().width + 17),
      rowBytes_(pitch_ * sides_ * movement.phases()), blocksInBand_(movement.grid().width / blockSide + 1),
      bands_(movement.grid().height / blockSide + 1), rows_(movement.grid().height),
      isFilled_(bands_.size() * blocksInBand_ + lanes) {
  if (movement.features().hasAnyOf(emptyingRules)) toTolls_ = std::exchange(rowBytes_, 2 * rowBytes_);
  shelf.bytes += isFilled_.size() + 2 * rows_.size() * sizeof(void*);
}

std::uint8_t* PriceBook::priceOf(const Step& step) const {
  static constexpr std::array<std::uint8_t, 9> sideAt{4, 0, 6, 2, 0, 3, 7, 1, 5};
  const Tile to = step.to.tile;
  const int side = sideAt[3 * (step.from.tile.y - to.y) + step.from.tile.x - to.x + 4];
  return rows_[to.y] + (step.to.phase * sides_ + side) * pitch_ + to.x;
}

bool PriceBook::write(std::uint8_t* price, const Terms& terms, const Movement& movement) {
  if (terms.price % scale_ != 0) {
    scale_ = std::gcd(scale_, static_cast<Points>(terms.price % scale_));
    isStale_ = true;
    return false;
  }
  const auto byteOf = [&](std::int64_t points) {
    return terms.isLegal() && points < std::int64_t{shut} * scale_
               ? static_cast<std::uint8_t>((static_cast<Points>(points) + scale_ - 1) / scale_)
               : shut;
  };
  if (toTolls_ != 0) price[toTolls_] = byteOf(movement.leastMpFor(terms));
  *price = terms.halt == Obstacle::none ? byteOf(terms.price) : shut;
  return true;
}

bool PriceBook::cover(Box box, const Movement& movement, Effort& effort) {
  if (std::exchange(isStale_, false)) {
    std::fill(isFilled_.begin(), isFilled_.end(), 0);
    for (std::vector<std::uint8_t>& band : bands_) std::fill(band.begin(), band.end(), shut);
  }
  const int first = box.x / blockSide;
  const unsigned wanted = (2U << ((box.x + box.width - 1) / blockSide - first)) - 1;
  for (int band = box.y / blockSide, last = (box.y + box.height - 1) / blockSide; band <= last; ++band) {
    std::uint8_t* const flags = &isFilled_[band * blocksInBand_ + first];
    for (unsigned missing = wanted & ~lanesAboveZero(load(flags)); missing != 0; missing &= missing - 1) {
      const int block = std::countr_zero(missing);
      if (!fill({(first + block) * blockSide, band * blockSide, blockSide, blockSide}, movement, effort)) return false;
      flags[block] = 1;
    }
  }
  return true;
}

[[gnu::noinline]] bool PriceBook::fill(Box block, const Movement& movement, Effort& effort) {
  const Box box = clipped(block, movement.grid());
  if (!effort.spend(static_cast<std::int64_t>(areaOf(box)) * movement.workPerState())) return false;
  std::vector<std::uint8_t>& band = bands_[box.y / blockSide];
  if (band.empty()) {
    band.assign(box.height * rowBytes_ + slack + slack, shut);
    shelf.bytes += band.size();
    for (int row = 0; row < box.height; ++row) rows_[box.y + row] = &band[slack + row * rowBytes_];
  }
  const Movement alone = movement.without(crowdRules);
  bool isInScale = true;
  forTilesIn(box, [&](Tile to) {
    for (int phase = 0; phase < alone.phases(); ++phase) {
      alone.forStepsInto(alone.stateOn(to, phase), [&](const Step& step) {
        isInScale = isInScale && write(priceOf(step), alone.termsOf(step), alone);
      });
    }
  });
  return isInScale;
}

} // namespace tilereach
