// Whether a map is of hexes, and which of its rows or columns are shifted.
#include "text/meaning/meaning.hpp"

namespace tilereach::text {

GridKind gridKindOf(const FoundMaps& found) {
  const CellRows& rows = found.chosen().rows;
  bool isHex = rows.isStaggered;
  bool isEven = isHex && rows.widths[0] < rows.width;
  bool hasColumns = false;
  std::string_view text = found.source.text().substr(0, rows.isStaggered ? 0 : 100'000);
  while (!text.empty()) {
    const std::string_view line = takeUntil(text, '\n');
    const bool isInMap = line.data() >= rows.cells.front().data() && line.data() <= rows.cells.back().data();
    if (isInMap && !found.chosen().isDrawn) continue;
    const std::string words = ' ' + wordsOf(line) + ' ';
    const auto says = [&](const char* phrase) { return has(words, phrase); };
    const bool namesLayout = says(" odd r ") || says(" even r ") || says(" odd q ") || says(" even q ");
    // "Hex" is as often a way to write a colour or a number.
    const bool namesHexes = mentions(words, "hexagon hexagonal 六边形 六邊形 六角 ヘックス") ||
                            (mentions(words, "hex") && !mentions(words, "color colour rgb string digit") &&
                             mentions(words, "grid map board row column distance neighbor neighbour"));
    isHex = isHex || namesHexes || namesLayout;
    isEven = isEven || says(" even r ") || says(" even q ") || (namesHexes && says(" even ") && !says(" odd "));
    hasColumns = hasColumns || says(" odd q ") || says(" even q ") || says(" flat top") ||
                 (namesHexes && (says(" odd col") || says(" even col")));
  }
  if (!isHex) return GridKind::square;
  if (hasColumns != rows.options->swap) return isEven ? GridKind::hexEvenQ : GridKind::hexOddQ;
  return isEven ? GridKind::hexEvenR : GridKind::hexOddR;
}

} // namespace tilereach::text
