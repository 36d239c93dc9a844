// Prints the remaining-MP table.
#include <tilereach/range.hpp>

#include <algorithm>

namespace tilereach {

std::string Range::table(TableStyle style) const {
  if (count_ == 0) return {};
  const auto textAt = [&](Tile tile) {
    const std::optional<Points> mp = remaining(tile);
    return mp ? formatPoints(*mp) : std::string(style == TableStyle::classic ? "0" : "-");
  };
  std::size_t widest = 1;
  const Box& box = levels_.box;
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) widest = std::max(widest, textAt({x, y}).size());
  }
  const bool spaced = style == TableStyle::aligned || widest > 1;
  const Grid& grid = board_.grid();
  std::string text;
  text.reserve((widest + 1) * grid.width * grid.height);
  for (int y = 0; y < grid.height; ++y) {
    if (y > 0) text += '\n';
    for (int x = 0; x < grid.width; ++x) {
      const std::string cell = textAt({x, y});
      text.append(widest - cell.size() + (spaced && x > 0 ? 1 : 0), ' ').append(cell);
    }
  }
  return text;
}

} // namespace tilereach
