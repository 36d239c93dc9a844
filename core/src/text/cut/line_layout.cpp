// Tries each separator on a sample of lines, to tell separated cells from rows of characters.
#include "text/cut/line_layout.hpp"

#include "text/number.hpp"

#include <algorithm>
#include <array>

namespace tilereach::text {
namespace {

using Kind = LineLayout::Kind;
using Lines = std::span<const std::string_view>;

/// More than a row can hold, even after a spreadsheet's empty columns.
constexpr std::size_t mostCells = std::size_t{4} * limits::side;

/// Lines are cut to this many bytes, because each guess rereads them and one line may be the whole text.
constexpr std::size_t longestSample = 200'000;

/// The size of the quoted text that `text` begins with, if a separator or the end follows it; else 0.
std::size_t quotedSize(std::string_view text, const char* separators) {
  if (text.empty() || !isOneOf(text[0], "\"'`") || (text.size() > 1 && isOneOf(text[1], separators) && text[0] != '"'))
    return 0;
  std::size_t close = text.find(text[0], 1);
  while (close != std::string_view::npos && close + 1 < text.size() && text[close + 1] == text[0]) {
    close = text.find(text[0], close + 2);
  }
  if (close == std::string_view::npos) return 0;
  const std::size_t next = has(separators, " ") ? close + 1 : text.find_first_not_of(' ', close + 1);
  return next >= text.size() || isOneOf(text[next], separators) ? close + 1 : 0;
}

Texts separated(std::string_view line, char separator) {
  Texts cells = fieldsOf(line, separator);
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

/// A character, a number, or a name: what a person puts in a cell, unlike a piece of a drawing.
bool looksLikeCell(std::string_view cell) {
  if (cell.empty() || characterSize(cell) == cell.size() || readNumber(cell)) return true;
  if (cell.starts_with('\\')) return true;
  return countLetters(cell) > 0 && cell.find_first_of("#,;|\t=+*~@") == std::string_view::npos;
}

/// What the sample looks like when it is split at one separator.
struct SplitStats {
  bool isInMostLines = false;
  bool allLookLikeCells = true;
  /// The same number of cells in every line, and no gap among them.
  bool isRegular = true;
  /// Whether some line is nothing but numbers, which no line of a drawing is.
  bool hasRowOfNumbers = false;
  int columns = 0;
};

SplitStats splitStats(Lines lines, char separator) {
  SplitStats stats;
  std::size_t linesWithIt = 0;
  const auto hasGap = [](std::string_view line) { return has(trimmed(line), "\t\t"); };
  const bool isSheet = std::any_of(lines.begin(), lines.end(), hasGap);
  for (const std::string_view line : lines) {
    const Texts cells = separated(line, separator);
    // A leading tab is an indent, unless other tabs show that the sheet has blank cells.
    const bool isIndent = separator == ' ' || (separator == '\t' && !line.ends_with('\t') && !isSheet);
    linesWithIt += std::size_t{(isIndent ? trimmed(line) : line).find(separator) != std::string_view::npos};
    if (separator == '|' && isTableRule(line)) continue;
    const auto first = std::find_if(cells.begin(), cells.end(), [](std::string_view cell) { return !cell.empty(); });
    const auto columns = static_cast<int>(cells.end() - first);
    stats.allLookLikeCells = stats.allLookLikeCells && std::all_of(first, cells.end(), looksLikeCell);
    stats.isRegular = stats.isRegular && (stats.columns == 0 || stats.columns == columns) &&
                      std::find(first, cells.end(), "") == cells.end();
    stats.hasRowOfNumbers =
        stats.hasRowOfNumbers || (columns > 1 && std::all_of(first, cells.end(), [](std::string_view cell) {
                                    return readNumber(cell).has_value();
                                  }));
    stats.columns = std::max(stats.columns, columns);
  }
  stats.isInMostLines = 2 * linesWithIt > lines.size();
  return stats;
}

bool haveOneWidth(Lines lines) {
  std::vector<int> widths;
  for (const std::string_view line : lines) widths.push_back(countCharacters(trimmed(line)));
  return 2 * static_cast<std::size_t>(std::count(widths.begin(), widths.end(), commonest(widths))) > widths.size();
}

std::optional<char> guessSeparator(Lines lines, bool mayBeDrawing) {
  std::optional<char> fallback;
  for (const char separator : {'|', '\t', ';', ','}) {
    const SplitStats stats = splitStats(lines, separator);
    const bool isTable = separator == '|' && lines.size() > 1 && isTableRule(lines[1]);
    if (!stats.isInMostLines || (separator == '|' && stats.columns < 2 && !isTable)) continue;
    if (stats.allLookLikeCells) return separator;
    const bool isDrawing = mayBeDrawing && separator != '\t' && !stats.hasRowOfNumbers &&
                           (!stats.isRegular || stats.columns < 2 || separator == '|');
    if (!isDrawing && !fallback) fallback = separator;
  }
  return fallback;
}

/// Whether the groups between spaces are whole rows: of one length, and on one line or over four characters long.
bool areGroupsRows(Lines lines) {
  std::vector<int> lengths;
  bool allHaveSignOrPoint = true;
  for (const std::string_view line : lines) {
    for (const std::string_view group : separated(line, ' ')) {
      lengths.push_back(countCharacters(group));
      const auto number = readNumber(group);
      allHaveSignOrPoint = allHaveSignOrPoint && number && isDigit(group.back()) && !hasOnly(group, "0123456789") &&
                           !group.starts_with('.');
    }
  }
  if (lengths.empty() || allHaveSignOrPoint) return false;
  const int length = commonest(lengths);
  const auto alike = static_cast<std::size_t>(std::count(lengths.begin(), lengths.end(), length));
  if (alike == lengths.size()) return length > 4 || (length > 1 && lines.size() == 1);
  // One mistyped row should be an error at that row, not turn the others into huge numbers.
  const bool areNames =
      countLetters(lines[0]) * 2 > countCharacters(lines[0]) && splitStats(lines, ' ').isRegular && lines.size() > 1;
  return length > 4 && 3 * alike >= 2 * lengths.size() && !areNames;
}

/// Whether spaces are tiles: the text between them does not look like cells, and does not line up in columns.
bool isDrawingWithSpaces(Lines lines, const SplitStats& spaces) {
  if (spaces.columns < 2 || (spaces.isRegular && spaces.allLookLikeCells)) return false;
  return std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
    const Texts groups = separated(line, ' ');
    return std::any_of(groups.begin(), groups.end(), [&](std::string_view group) {
      const bool isRun = !looksLikeCell(group) || (groups.size() == 1 && countLetters(group) > 2);
      return isRun && std::none_of(group.begin(), group.end(), isDigit);
    });
  });
}

bool hasRepeats(std::string_view group) {
  const Texts tiles = charactersOf(group);
  for (std::size_t at = 2; at < tiles.size(); ++at) {
    if (tiles[at] == tiles[at - 1] && tiles[at] == tiles[at - 2]) return true;
  }
  return false;
}

/// Whether rows that may differ in length are a drawing: a tile repeats, and the spaces form no columns.
bool isLooseDrawing(Lines lines, const SplitStats& spaces) {
  if (lines.size() < 3 || spaces.isRegular) return false;
  int withGaps = 0;
  bool hasRepeatedTile = false;
  for (const std::string_view line : lines) {
    const Texts groups = separated(line, ' ');
    withGaps += int{groups.size() > 1};
    for (const std::string_view group : groups)
      hasRepeatedTile = hasRepeatedTile || (hasRepeats(group) && (groups.size() == 1 || !readNumber(group)));
  }
  // Rows of equal length with a space after each tile count too.
  const auto isSpacedOut = [&](std::string_view line) {
    const auto isTile = [](std::string_view group) { return group.size() == 1 && !isDigit(group[0]); };
    const Texts groups = separated(line, ' ');
    return line.size() == lines[0].size() && std::all_of(groups.begin(), groups.end(), isTile);
  };
  return withGaps > 1 && (hasRepeatedTile || std::all_of(lines.begin(), lines.end(), isSpacedOut));
}

} // namespace

Texts fieldsOf(std::string_view line, char separator) {
  const std::array<char, 3> marks{separator, separator == ' ' ? '\t' : '\0'};
  const char* const separators = marks.data();
  const char* const blanks = separator == '\t' ? " " : " \t";
  Texts cells;
  for (bool hasMore = true; hasMore && (cells.size() <= mostCells || cells.back().empty());) {
    line = trimmed(line, blanks);
    const std::size_t quoted = quotedSize(line, separators);
    const std::size_t end = std::min(line.find_first_of(separators, quoted), line.size());
    const std::string_view cell = trimmed(quoted > 0 ? line.substr(1, quoted - 2) : line.substr(0, end));
    if (cells.size() <= mostCells || !cell.empty()) cells.push_back(cell);
    hasMore = end < line.size();
    line.remove_prefix(std::min(end + 1, line.size()));
  }
  return cells;
}

bool isTableRule(std::string_view line) {
  return hasOnly(line, "|-: \t") && has(line, "|") && (has(line, "--") || has(line, ":-") || has(line, "|-"));
}

bool areSpacesTiles(Lines strings) {
  const auto isAsLong = [width = countCharacters(strings[0])](std::string_view line) {
    return countCharacters(line) == width;
  };
  const Lines sample = strings.first(std::min(strings.size(), std::size_t{64}));
  if (guessSeparator(sample, true)) return false;
  if (!std::all_of(strings.begin(), strings.end(), isAsLong)) return isLooseDrawing(sample, splitStats(sample, ' '));
  const auto hasGap = [](std::string_view line) {
    return has(line, "  ") || line.starts_with(' ') || line.ends_with(' ');
  };
  const auto hasNames = [](std::string_view line) {
    return countLetters(line) > 0 || std::any_of(line.begin(), line.end(), isDigit);
  };
  const SplitStats spaces = splitStats(sample, ' ');
  if (spaces.isRegular && spaces.columns > 1 && std::any_of(sample.begin(), sample.end(), hasNames)) return false;
  if (isLooseDrawing(sample, spaces) ||
      (sample.size() > 2 && !spaces.isRegular && std::any_of(sample.begin(), sample.end(), hasGap)))
    return true;
  return !spaces.hasRowOfNumbers && (std::any_of(sample.begin(), sample.end(), hasGap) || !spaces.isRegular);
}

Texts charactersOf(std::string_view line) {
  Texts characters;
  while (!line.empty() && characters.size() <= mostCells) {
    characters.push_back(line.substr(0, characterSize(line)));
    line.remove_prefix(characters.back().size());
  }
  return characters;
}

Texts LineLayout::split(std::string_view line) const {
  if (kind == Kind::separated) return separated(line, separator);
  return kind == Kind::groups ? separated(line, ' ') : charactersOf(trimmed(line));
}

LineLayout guessLayout(Lines whole) {
  if (whole.empty()) return {};
  Texts lines(whole.begin(), whole.end());
  for (std::string_view& line : lines) {
    if (line.size() > longestSample)
      line = line.substr(0, std::min(line.find_last_of(" ,;|\t", longestSample), longestSample));
  }
  const bool mayBeDrawing = haveOneWidth(lines);
  const SplitStats spaces = splitStats(lines, ' ');
  if (const auto separator = guessSeparator(lines, mayBeDrawing || isLooseDrawing(lines, spaces)))
    return {Kind::separated, *separator};
  const bool isDrawing = mayBeDrawing && lines.size() > 1 && isDrawingWithSpaces(lines, spaces);
  if (spaces.columns > 1 && (spaces.isRegular || !isDrawing) && areGroupsRows(lines)) return {Kind::groups};
  if (isDrawing || isLooseDrawing(lines, spaces)) return {Kind::drawing};
  return spaces.isInMostLines ? LineLayout{Kind::separated, ' '} : LineLayout{};
}

} // namespace tilereach::text
