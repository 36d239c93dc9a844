#include "search/price_cache.hpp"

namespace tilereach {

StepPrices& PriceCache::pricesFor(const Movement& movement, Points scale) {
  const PriceKey key = movement.priceKey();
  for (Entry& entry : entries_) {
    if (entry.key != key || entry.firstScale != scale) continue;
    entry.lastUse = ++uses_;
    return *entry.prices;
  }
  shrinkTo(SIZE_MAX, mostTables - 1);
  auto prices = std::make_unique<StepPrices>(movement, scale, bytes_);
  entries_.push_back({key, scale, movement.ground().weak_from_this(), std::move(prices), ++uses_});
  return *entries_.back().prices;
}

void PriceCache::shrinkTo(std::size_t bytes, std::size_t tables) {
  std::erase_if(entries_, [](const Entry& entry) { return entry.ground.expired(); });
  while (bytes_ > bytes || entries_.size() > tables)
    entries_.erase(std::ranges::min_element(entries_, {}, &Entry::lastUse));
}

} // namespace tilereach
