// Collects rows of cells, and pads or refuses those of the wrong width.
#include "text/cut/rows.hpp"

#include "scene/messages.hpp"

#include <algorithm>

namespace tilereach::text {

Error emptyCell() { return failure("text.emptyCell", "This cell is empty."); }

void CellRows::fail(const char* where, Error error) {
  if (!fault) fault = {where, std::move(error)};
}

void CellRows::add(const Texts& row) {
  if (row.empty()) return;
  if (row.size() > limits::side) fail(row[limits::side].data(), tooManyTiles());
  if (height() == limits::side) return fault ? void() : fail(row[0].data(), tooManyTiles());
  const std::size_t kept = std::min<std::size_t>(row.size(), limits::side);
  cells.insert(cells.end(), row.data(), row.data() + kept);
  widths.push_back(static_cast<int>(kept));
}

void CellRows::finish() {
  if (widths.empty()) return;
  isStaggered = options->hexes && !isPadded && height() > 3 && std::abs(widths[0] - widths[1]) == 1 && widths[0] > 2 &&
                std::equal(widths.begin() + 2, widths.end(), widths.begin());
  isPadded = isPadded || isStaggered;
  width = isPadded ? *std::max_element(widths.begin(), widths.end()) : commonest(widths);
  Texts filled;
  const std::string_view* row = cells.data();
  for (const int found : widths) {
    const char* const end = endOf(row[found - 1]);
    if (isPadded) {
      filled.insert(filled.end(), row, row + found);
      filled.resize(filled.size() + width - found, between(end, end));
    } else if (found != width) {
      return fail(found > width ? row[width].data() : end,
                  failure("text.ragged", "This row is {found} wide, but the map is {width} wide.",
                          {{"found", found}, {"width", width}}));
    }
    row += found;
  }
  if (isPadded) cells = std::move(filled);
}

} // namespace tilereach::text
