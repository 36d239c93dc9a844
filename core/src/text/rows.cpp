#include "rows.hpp"

#include "../messages.hpp"
#include "characters.hpp"

#include <algorithm>
#include <map>

namespace tilereach::text {
namespace {

/// Room for the most rows, and for the empty ones that a spreadsheet adds.
constexpr std::size_t mostLines = 100'000;

/// The lines that are not blank.
Result<Texts> linesOf(const Source& source) {
  Texts lines;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (hasOnly(line, " \t")) continue;
    if (lines.size() == mostLines) return source.locate(lines[limits::side].data(), tooManyTiles());
    lines.push_back(line);
  }
  return lines;
}

/// Drops the lines that open and close a code fence, or a string of many lines.
void dropFences(Texts& lines) {
  std::erase_if(lines, [](std::string_view line) {
    const std::string_view bare = trimmed(line);
    return bare.starts_with("```") && !has(bare.substr(3), "`");
  });
  if (lines.size() < 3) return;
  const std::string_view first = trimmed(lines.front(), " \t\\");
  const std::string_view last = trimmed(lines.back());
  const bool isTildeFence = first.starts_with("~~~") && last == "~~~" && countCharacters(trimmed(lines[1])) != 3;
  bool isString = false;
  for (const std::string_view quote : {"\"\"\"", "'''", "`"}) {
    isString = isString || (first.ends_with(quote) && last.starts_with(quote) && (first == quote || has(first, "=")));
  }
  if (!isTildeFence && !isString) return;
  lines.pop_back();
  lines.erase(lines.begin());
}

} // namespace

int commonest(const std::vector<int>& values) {
  std::map<std::int64_t, int> counts;
  for (const int value : values) ++counts[value];
  return *std::max_element(values.begin(), values.end(), [&](int a, int b) { return counts[a] < counts[b]; });
}

Error emptyCell() { return failure("text.emptyCell", "This cell is empty."); }

Error notANumber(std::string_view cell) {
  return failure("text.number", "\"{value}\" is not one plain number. Check the separators round it.",
                 {{"value", excerpt(cell)}});
}

std::optional<Error> Rows::add(const Texts& row) {
  if (row.empty()) return {};
  if (row.size() > limits::side) return source.locate(row[limits::side].data(), tooManyTiles());
  if (height() == limits::side) return source.locate(row[0].data(), tooManyTiles());
  cells.insert(cells.end(), row.begin(), row.end());
  widths_.push_back(static_cast<int>(row.size()));
  return {};
}

std::optional<Error> Rows::finish() {
  if (widths_.empty())
    return source.locate(source.text().data(), failure("text.empty", "There is no map in the text."));
  width = commonest(widths_);
  const std::string_view* row = cells.data();
  for (const int found : widths_) {
    if (found != width) {
      const char* where = found > width ? row[width].data() : row[found - 1].data() + row[found - 1].size();
      return source.locate(where, failure("text.ragged", "This row is {found} wide, but the map is {width} wide.",
                                          {{"found", found}, {"width", width}}));
    }
    row += found;
  }
  return {};
}

std::optional<Error> readRows(Rows& rows, bool skipTitle) {
  if (auto error = rows.source.clean()) return error;
  if (auto error = readLiteral(rows)) return error;
  if (rows.height() == 0) {
    Result<Texts> lines = linesOf(rows.source);
    if (!lines) return lines.error();
    dropFences(*lines);
    if (auto error = readMovingAi(rows, *lines)) return error;
    if (!rows.isMovingAi) {
      if (auto error = readLines(rows, *std::move(lines), skipTitle)) return error;
    }
  }
  return rows.finish();
}

} // namespace tilereach::text
