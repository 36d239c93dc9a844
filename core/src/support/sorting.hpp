// The core's one way to sort.
#pragma once

#include <algorithm>

namespace tilereach {

/// A heap sort. The lists are short, and `std::sort` would add a kilobyte to the module for each kind of item.
template <class Items, class... Less> void sortAll(Items& items, Less... less) {
  std::partial_sort(items.begin(), items.end(), items.end(), less...);
}

} // namespace tilereach
