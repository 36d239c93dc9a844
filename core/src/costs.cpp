// Turns a class's costs into the forms that the solvers read.
#include "board_data.hpp"

#include <numeric>

namespace tilereach {

void ByteCosts::assign(const std::vector<Points>& costs, Points newScale) {
  scale = newScale;
  bySlot.assign((costs.size() + 15) / 16 * 16, tooDear);
  for (std::size_t slot = 0; slot < costs.size(); ++slot) {
    if (costs[slot] == CostTable::impassable) continue;
    bySlot[slot] = static_cast<std::uint8_t>(std::min<Points>(costs[slot] / scale, tooDear));
  }
}

CostTable::CostTable(std::vector<Points> costs) : bySlot(std::move(costs)) {
  Points divisor = 0;
  for (const Points cost : bySlot) {
    passable.push_back(cost == impassable ? 0 : 255);
    if (cost == impassable) continue;
    divisor = std::gcd(divisor, cost);
    cheapest = std::min(cheapest, cost);
    dearest = std::max(dearest, cost);
  }
  bytes.assign(bySlot, divisor == 0 ? cheapest : divisor);
  passable.resize(bytes.bySlot.size());
}

const CostTable* Prices::find(std::optional<std::string_view> className) const {
  if (!className) return tables.data();
  const auto found = std::find(classNames.begin(), classNames.end(), *className);
  return found == classNames.end() ? nullptr : &tables[1 + (found - classNames.begin())];
}

} // namespace tilereach
