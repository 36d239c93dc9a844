// The step prices that a workspace keeps: one table for each ground and kind of mover that was asked about.
#pragma once

#include "search/step_prices.hpp"

namespace tilereach {

class PriceCache {
public:
  /// It lasts until the next call of anything here.
  StepPrices& pricesFor(const Movement& movement, Points scale);

  std::size_t bytes() const { return bytes_; }

  /// Drops the tables of grounds that are gone, and then those that were used longest ago.
  void shrinkTo(std::size_t bytes, std::size_t tables = mostTables);

private:
  /// A query looks through them all.
  static constexpr std::size_t mostTables = 256;

  struct Entry {
    PriceKey key;
    Points firstScale;
    /// It also keeps another ground from getting the address that the key has.
    std::weak_ptr<const Ground> ground;
    std::unique_ptr<StepPrices> prices;
    std::uint64_t lastUse;
  };

  std::size_t bytes_ = 0;
  std::uint64_t uses_ = 0;
  std::vector<Entry> entries_;
};

} // namespace tilereach
