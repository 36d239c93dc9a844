// Cells between separators, as spreadsheets write them: with margins, headings and blank cells.
#include "scene/messages.hpp"
#include "text/cut/lines.hpp"
#include "text/number.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

/// The number of a heading such as "3", "C", "AA" or "row 3".
std::optional<int> ordinalOf(std::string_view heading) {
  if (heading.empty() || heading[0] == '\\') return {};
  if (heading.size() <= 2 && std::all_of(heading.begin(), heading.end(), isAsciiLetter)) {
    int ordinal = 0;
    for (const char letter : lowerCase(heading)) ordinal = 26 * ordinal + letter - 'a' + 1;
    return ordinal;
  }
  const std::size_t digits = heading.find_last_not_of("0123456789") + 1;
  return digits == 0 || countLetters(heading) > 0 ? readWhole(heading.substr(digits)) : std::nullopt;
}

class Sheet {
public:
  Sheet(const Texts& lines, char separator) : separator_(separator) {
    int filledRows = 0;
    for (const std::string_view line : lines) {
      const bool isRule = separator == '|' && table_.size() < 2 && isTableRule(line);
      if (isRule || (isBlank(line) && (separator != '\t' || !has(line, "\t")))) continue;
      table_.push_back(fieldsOf(line, separator));
      filledRows += int{include(table_.back())};
      cells_ += table_.back().size();
      if (filledRows > limits::side + 1 || cells_ > mostCells) break;
    }
  }

  void addTo(CellRows& rows) {
    if (box_.width == 0) return;
    if (cells_ > mostCells) rows.fail(table_.back()[0].data(), tooManyTiles());
    const bool hadHeadings = rows.options->headings && dropHeadings();
    if (hadHeadings) rows.notices.push_back(headingsNotice());
    rows.separator = separator_;
    rows.isPadded = rows.options->blanks && areBlanksTiles();
    if (rows.isPadded) {
      rows.notices.push_back(notice("guess.blanks", "Read the blank cells as floor."));
      if (separator_ == '\t' && !hadHeadings && !isFramed()) includeMargins();
    }
    for (int y = box_.y; y < box_.y + box_.height; ++y) {
      Texts cells = rowAt(y);
      if (!rows.isPadded) {
        while (!cells.empty() && cells.back().empty()) cells.pop_back();
        const auto empty = std::find(cells.begin(), cells.end(), "");
        if (empty != cells.end()) rows.fail(empty->data(), emptyCell());
      }
      rows.add(cells);
    }
  }

private:
  /// Room for the largest map with its headings and margins.
  static constexpr std::size_t mostCells = std::size_t{2} * limits::side * limits::side;

  /// Grows the box round the filled cells by those of the last row. Returns whether it has any.
  bool include(const Texts& row) {
    const auto isFilled = [](std::string_view cell) { return !cell.empty(); };
    const auto left = static_cast<int>(std::find_if(row.begin(), row.end(), isFilled) - row.begin());
    const auto right = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), isFilled));
    if (right == 0) return false;
    const auto bottom = static_cast<int>(table_.size());
    if (box_.width == 0) box_ = {left, bottom - 1, 0, 0};
    const int x = std::min(box_.x, left);
    box_ = {x, box_.y, std::max(box_.x + box_.width, right) - x, bottom - box_.y};
    return true;
  }

  /// Blank rows and columns that were selected with the cells are part of the map.
  void includeMargins() {
    box_ = {0, 0, 0, static_cast<int>(table_.size())};
    for (const Texts& row : table_) box_.width = std::max(box_.width, static_cast<int>(row.size()));
  }

  /// The part of a row that lies in the box.
  Texts rowAt(int y) const {
    const Texts& row = table_[y];
    const auto at = [&](std::ptrdiff_t x) { return row.begin() + std::min(x, std::ssize(row)); };
    return {at(box_.x), at(box_.x + box_.width)};
  }

  Texts columnAt(int x, int top) const {
    Texts column;
    for (int y = top; y < box_.y + box_.height; ++y) column.push_back(x < std::ssize(table_[y]) ? table_[y][x] : "");
    return column;
  }

  /// A row or column that counts up could still be tiles. It is headings if its last value is not in the body, and the
  /// body either has another kind of cell or repeats its values as a map does.
  bool areHeadings(const Texts& headings, const Box& body) const {
    if (!isSequence(headings) || headings.size() < 3 || body.width < 2 || body.height < 2) return false;
    Texts tiles;
    for (int y = body.y; y < body.y + body.height; ++y) {
      for (int x = body.x; x < std::min<int>(body.x + body.width, table_[y].size()); ++x) tiles.push_back(table_[y][x]);
    }
    if (std::find(tiles.begin(), tiles.end(), headings.back()) != tiles.end()) return false;
    const bool isOtherKind = std::none_of(tiles.begin(), tiles.end(), [&](std::string_view tile) {
      return !tile.empty() && isDigits(tile) == isDigits(headings[0]) && tile != "b";
    });
    return isOtherKind ||
           ((headings.size() > 3 || !isDigits(headings[0])) && 2 * countDistinct(tiles) <= std::ssize(tiles));
  }

  bool dropHeadings() {
    const Texts top = rowAt(box_.y);
    const Box inner{box_.x + 1, box_.y + 1, box_.width - 1, box_.height - 1};
    const Box below{box_.x, inner.y, box_.width, inner.height};
    const Box beside{inner.x, box_.y, inner.width, box_.height};
    // In a table with spaces between cells, as pandas prints, the top row has no corner cell.
    const bool lacksCorner = std::ssize(top) == inner.width && isSequence(top);
    const Texts columns(top.begin() + (lacksCorner ? 0 : 1), top.end());
    const Texts numbers = columnAt(box_.x, inner.y);
    const bool isCornerApart = lacksCorner || top[0].empty() || (countLetters(top[0]) > 0 && top[0] != "b");
    if (isSequence(columns) && isSequence(numbers) && (isCornerApart || areHeadings(columns, inner))) {
      box_ = inner;
    } else if (areHeadings(top, below)) {
      box_ = below;
    } else if (areHeadings(columnAt(box_.x, box_.y), beside)) {
      box_ = beside;
    } else {
      return false;
    }
    return true;
  }

  bool isFramed() const {
    for (const Texts& side : {rowAt(box_.y), rowAt(box_.y + box_.height - 1), columnAt(box_.x, box_.y)}) {
      if (std::find(side.begin(), side.end(), "") != side.end()) return false;
    }
    return true;
  }

  /// A blank or two among numbers, or a comma typed twice, is a mistake.
  bool areBlanksTiles() const {
    std::ptrdiff_t blanks = 0;
    bool hasGap = false;
    bool hasSymbols = false;
    bool isRegular = true;
    for (int y = box_.y; y < box_.y + box_.height; ++y) {
      const Texts row = rowAt(y);
      const auto own = std::count(row.begin(), row.end(), "");
      if (own == std::ssize(row)) continue;
      blanks += own;
      isRegular = isRegular && table_[y].size() == table_[box_.y].size();
      for (std::size_t x = 0; x < row.size(); ++x) {
        if (row[x].empty()) continue;
        hasGap = hasGap || (x > 0 && row[x - 1].empty());
        hasSymbols = hasSymbols || (!isDigit(row[x].back()) && !isListed(row[x], "b B"));
      }
    }
    return blanks > 0 && (hasGap || isRegular) &&
           ((hasSymbols && (blanks > 1 || separator_ == '\t')) ||
            (blanks > 2 && 10 * blanks >= box_.width * box_.height));
  }

  char separator_;
  std::vector<Texts> table_;
  std::size_t cells_ = 0;
  /// The part of the table that is the map.
  Box box_;
};

} // namespace

bool isSequence(const Texts& cells) {
  const std::optional<int> first = cells.size() < 2 ? std::nullopt : ordinalOf(cells[0]);
  if (!first || *first > 1) return false;
  for (int index = 0; const std::string_view cell : cells) {
    if (ordinalOf(cell) != *first + index++ || isDigit(cell.back()) != isDigit(cells[0].back())) return false;
  }
  return true;
}

Notice headingsNotice() { return notice("guess.headings", "Left out the headings that number the rows or columns."); }

void addSheet(CellRows& rows, const Texts& lines, char separator) { Sheet(lines, separator).addTo(rows); }

} // namespace tilereach::text
