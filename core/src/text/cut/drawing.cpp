// Reads maps with one character a tile, and decides whether rows of unequal length are meant or are a typo.
#include "scene/messages.hpp"
#include "text/cut/lines.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

using CharacterGrid = std::vector<Texts>;

bool hasSpace(const Texts& row) { return std::find(row.begin(), row.end(), " ") != row.end(); }

/// A single row that is one tile too long or short is a typo. So are uneven rows of digits, which draw no outline.
bool isRaggedOnPurpose(const CharacterGrid& grid) {
  std::vector<int> widths;
  for (const Texts& row : grid) widths.push_back(static_cast<int>(row.size()));
  const int usual = commonest(widths);
  const auto rowsOffBy = [&](int least) {
    return std::count_if(widths.begin(), widths.end(), [=](int width) { return std::abs(width - usual) >= least; });
  };
  if (grid.size() < 3 || rowsOffBy(1) == 0) return false;
  if (std::count_if(grid.begin(), grid.end(), hasSpace) < 2) {
    const bool hasSymbols = std::any_of(grid[0].begin(), grid[0].end(), [](auto tile) { return !isDigits(tile); });
    return hasSymbols && (rowsOffBy(2) >= 2 || rowsOffBy(1) >= 3);
  }
  const auto isOpenEnded = [](const Texts& row) { return row.back() == " "; };
  return rowsOffBy(1) > 1 || rowsOffBy(2) > 0 || widths.front() != usual || widths.back() != usual ||
         std::any_of(grid.begin(), grid.end(), isOpenEnded);
}

/// Whether a space follows every tile, as in "# # #" over "#   #".
bool isSpacedOut(const CharacterGrid& grid) {
  for (const Texts& row : grid) {
    for (std::size_t x = 1; x < row.size(); x += 2) {
      if (row[x] != " ") return false;
    }
  }
  const auto isFull = [](const Texts& row) {
    return row.size() > 4 && 2 * std::count(row.begin(), row.end(), " ") <= std::ssize(row);
  };
  return grid.size() > 2 && std::any_of(grid.begin(), grid.end(), isFull);
}

/// Stops one row past the limit, which is enough for the map to be refused as too large.
CharacterGrid gridOf(const Texts& lines) {
  CharacterGrid grid;
  for (const std::string_view line : lines) {
    if (!line.empty() && grid.size() <= limits::side) grid.push_back(charactersOf(line));
  }
  return grid;
}

void addGrid(CellRows& rows, CharacterGrid grid) {
  if (isSpacedOut(grid)) {
    for (Texts& row : grid) {
      for (std::size_t x = 0; x < row.size(); x += 2) row[x / 2] = row[x];
      row.resize((row.size() + 1) / 2);
    }
    rows.separator = ' ';
  }
  for (const Texts& row : grid) rows.add(row);
  if (!rows.options->blanks || grid.empty() || !isRaggedOnPurpose(grid)) return;
  rows.isPadded = true;
  rows.notices.push_back(notice("guess.ragged", "The rows differ in length. Filled out the short ones with blanks."));
}

} // namespace

void addQuotedDrawing(CellRows& rows, const Texts& strings) { addGrid(rows, gridOf(strings)); }

void addDrawing(CellRows& rows, Texts lines, LineLayout::Kind kind) {
  std::size_t indent = std::string_view::npos;
  std::vector<int> widths;
  for (const std::string_view line : lines) {
    indent = std::min(indent, line.find_first_not_of(" \t"));
    if (!isBlank(line)) widths.push_back(countCharacters(trimmed(line)));
  }
  if (widths.empty()) return;
  const int usual = commonest(widths);
  const auto alike = std::count(widths.begin(), widths.end(), usual);
  // The indent means nothing if all rows are equally long without it, or if most are and spaces are not tiles.
  const bool ignoresIndent =
      alike == std::ssize(widths) || (kind != LineLayout::Kind::drawing && 2 * alike > std::ssize(widths));
  while (isBlank(lines.back())) lines.pop_back();
  lines.erase(lines.begin(), std::find_if_not(lines.begin(), lines.end(), isBlank));
  Texts untrimmed;
  for (std::string_view& line : lines) {
    untrimmed.push_back(line.substr(std::min(indent, line.size())));
    line = ignoresIndent ? trimmed(line) : untrimmed.back().substr(0, untrimmed.back().find_last_not_of(" \t") + 1);
  }
  if (kind == LineLayout::Kind::drawing) {
    // Trailing spaces are tiles, up to the width of the widest row.
    int widest = 0;
    for (const std::string_view line : lines) widest = std::max(widest, countCharacters(line));
    for (std::size_t y = 0; y < lines.size(); ++y) {
      const std::size_t size = lines[y].size() + widest - countCharacters(lines[y]);
      if (size > lines[y].size() && size <= untrimmed[y].size()) lines[y] = untrimmed[y].substr(0, size);
    }
  }
  addGrid(rows, gridOf(lines));
}

} // namespace tilereach::text
