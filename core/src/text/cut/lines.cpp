// Maps written as lines: skips what stands above them, then cuts each line as the layout says.
#include "text/cut/lines.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

using Kind = LineLayout::Kind;

constexpr std::size_t sampleLines = 32;

/// Rows of characters that were put in quotes, or in one column of a spreadsheet, are taken out again.
void unwrapSingleColumn(Texts& lines) {
  const Texts sample = sampleOf(lines, 0);
  LineLayout layout = guessLayout(sample);
  const auto isQuoted = [](std::string_view line) {
    line = trimmed(line, " \t,");
    return line.size() > 2 && isOneOf(line[0], "\"'") && line.find(line[0], 1) == line.size() - 1;
  };
  if (!sample.empty() && std::all_of(sample.begin(), sample.end(), isQuoted)) layout = {Kind::separated, ','};
  const auto isOneCell = [&](std::string_view line) {
    const Texts cells = tilesOf(line, layout);
    return cells.empty() || (cells.size() == 1 && !cells[0].starts_with('\\'));
  };
  if (layout.kind != Kind::separated || layout.separator == '|' || !std::all_of(lines.begin(), lines.end(), isOneCell))
    return;
  for (std::string_view& line : lines) {
    const Texts cells = tilesOf(line, layout);
    line = cells.empty() ? std::string_view() : cells[0];
  }
  std::erase(lines, "");
}

} // namespace

Texts sampleOf(const Texts& lines, std::size_t first) {
  Texts sample;
  for (std::size_t index = first; index < lines.size() && sample.size() < sampleLines; ++index) {
    if (!hasOnly(lines[index], ",;|\t \"")) sample.push_back(lines[index]);
  }
  return sample;
}

Texts tilesOf(std::string_view line, const LineLayout& layout) {
  Texts tiles = layout.split(line);
  if (layout.kind == Kind::groups && !tiles.empty()) return charactersOf(tiles[0]);
  std::erase(tiles, "");
  return tiles;
}

void readLines(CellRows& rows, Texts lines) {
  dropLinePrefixes(lines);
  if (rows.options->headings) dropKeyword(rows, lines);
  unwrapSingleColumn(lines);
  if (rows.options->title) {
    dropTitle(rows, lines);
    dropSizes(rows, lines);
  }
  if (rows.options->headings) dropRowNumbers(rows, lines);
  if (!rows.notices.empty()) unwrapSingleColumn(lines);
  const LineLayout layout = guessLayout(sampleOf(lines, 0));
  if (layout.kind == Kind::separated) return addSheet(rows, lines, layout.separator);
  if (layout.kind != Kind::groups) return addDrawing(rows, std::move(lines), layout.kind);
  for (const std::string_view line : lines) {
    for (const std::string_view row : layout.split(line)) rows.add(charactersOf(row));
  }
}

void readStrings(CellRows& rows, Texts strings) {
  if (areSpacesTiles(strings)) return addQuotedDrawing(rows, strings);
  readLines(rows, std::move(strings));
}

} // namespace tilereach::text
