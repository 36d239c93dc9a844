// Rows of characters. Where their lengths differ, it tells a drawing's outline from a typo.
#include "scene/messages.hpp"
#include "text/cut/lines.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

using Table = std::vector<Texts>;

bool hasSpace(const Texts& row) { return std::find(row.begin(), row.end(), " ") != row.end(); }

/// One row that is a tile off is a slip of the hand. So is any row of digits, which has no outline to follow.
bool isOutline(const Table& table) {
  std::vector<int> widths;
  for (const Texts& row : table) widths.push_back(static_cast<int>(row.size()));
  const int usual = commonest(widths);
  const auto rowsOffBy = [&](int least) {
    return std::count_if(widths.begin(), widths.end(), [=](int width) { return std::abs(width - usual) >= least; });
  };
  if (table.size() < 3 || rowsOffBy(1) == 0) return false;
  if (std::count_if(table.begin(), table.end(), hasSpace) < 2) {
    const bool hasSymbols = std::any_of(table[0].begin(), table[0].end(), [](auto tile) { return !isDigits(tile); });
    return hasSymbols && (rowsOffBy(2) >= 2 || rowsOffBy(1) >= 3);
  }
  const auto isOpenEnded = [](const Texts& row) { return row.back() == " "; };
  return rowsOffBy(1) > 1 || rowsOffBy(2) > 0 || widths.front() != usual || widths.back() != usual ||
         std::any_of(table.begin(), table.end(), isOpenEnded);
}

/// Whether a space follows every tile, as in "# # #" over "#   #".
bool isSpacedOut(const Table& table) {
  for (const Texts& row : table) {
    for (std::size_t x = 1; x < row.size(); x += 2) {
      if (row[x] != " ") return false;
    }
  }
  const auto isFull = [](const Texts& row) {
    return row.size() > 4 && 2 * std::count(row.begin(), row.end(), " ") <= std::ssize(row);
  };
  return table.size() > 2 && std::any_of(table.begin(), table.end(), isFull);
}

/// A few rows more than a map can have, which is enough to refuse it.
Table tableOf(const Texts& lines) {
  Table table;
  for (const std::string_view line : lines) {
    if (!line.empty() && table.size() <= limits::side) table.push_back(charactersOf(line));
  }
  return table;
}

void addTable(Rows& rows, Table table) {
  if (isSpacedOut(table)) {
    for (Texts& row : table) {
      for (std::size_t x = 0; x < row.size(); x += 2) row[x / 2] = row[x];
      row.resize((row.size() + 1) / 2);
    }
    rows.separator = ' ';
  }
  for (const Texts& row : table) rows.add(row);
  if (!rows.asked->blanks || table.empty() || !isOutline(table)) return;
  rows.isFilledOut = true;
  rows.notices.push_back(notice("guess.ragged", "The rows differ in length. Filled out the short ones with blanks."));
}

} // namespace

void addQuotedDrawing(Rows& rows, const Texts& strings) { addTable(rows, tableOf(strings)); }

void addDrawing(Rows& rows, Texts lines, LineLayout::Kind kind) {
  std::size_t indent = std::string_view::npos;
  std::vector<int> widths;
  for (const std::string_view line : lines) {
    indent = std::min(indent, line.find_first_not_of(" \t"));
    if (!isBlank(line)) widths.push_back(countCharacters(trimmed(line)));
  }
  if (widths.empty()) return;
  const int usual = commonest(widths);
  const auto alike = std::count(widths.begin(), widths.end(), usual);
  // Rows of one length line up, whatever their indent; so do those of a plain grid with a typo in it.
  const bool isIndentIdle =
      alike == std::ssize(widths) || (kind != LineLayout::Kind::drawing && 2 * alike > std::ssize(widths));
  while (isBlank(lines.back())) lines.pop_back();
  lines.erase(lines.begin(), std::find_if_not(lines.begin(), lines.end(), isBlank));
  Texts untrimmed;
  for (std::string_view& line : lines) {
    untrimmed.push_back(line.substr(std::min(indent, line.size())));
    line = isIndentIdle ? trimmed(line) : untrimmed.back().substr(0, untrimmed.back().find_last_not_of(" \t") + 1);
  }
  if (kind == LineLayout::Kind::drawing) {
    // Spaces at a row's end are tiles as far as the other rows reach.
    int widest = 0;
    for (const std::string_view line : lines) widest = std::max(widest, countCharacters(line));
    for (std::size_t y = 0; y < lines.size(); ++y) {
      const std::size_t size = lines[y].size() + widest - countCharacters(lines[y]);
      if (size > lines[y].size() && size <= untrimmed[y].size()) lines[y] = untrimmed[y].substr(0, size);
    }
  }
  addTable(rows, tableOf(lines));
}

} // namespace tilereach::text
