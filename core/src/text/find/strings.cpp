// Maps in quotes: a run of strings with a row in each, or one string that holds them all.
#include "text/cut/line_layout.hpp"
#include "text/find/candidate.hpp"
#include "text/find/flat.hpp"
#include "text/find/runs.hpp"
#include "text/prose.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

using Kind = Token::Kind;

/// The size of the line end that `text` begins with, written or escaped; else 0.
std::size_t lineEndSize(std::string_view text, bool hasEscapes) {
  if (text.starts_with('\n')) return 1;
  // A backslash before a line end continues the string, but still starts a new row.
  const bool isEscape = hasEscapes && text.size() > 1 && text[0] == '\\' && isOneOf(text[1], "nr\n");
  return isEscape ? 2 : 0;
}

Texts linesOf(const Token& string, Source& source) {
  const bool hasEscapes = string.kind == Kind::string;
  const std::string_view text = string.text;
  Texts lines;
  for (std::size_t begin = 0, at = 0; at <= text.size() && lines.size() <= 2 * limits::side;) {
    const std::size_t lineEnd = lineEndSize(text.substr(at), hasEscapes);
    if (lineEnd == 0 && at < text.size()) {
      at += hasEscapes && text.substr(at).starts_with("\\\\") ? 2 : 1;
      continue;
    }
    const std::string_view line = text.substr(begin, at - begin);
    if (!line.empty()) lines.push_back(hasEscapes ? source.unescape(line) : line);
    begin = at += std::max<std::size_t>(lineEnd, 1);
  }
  return lines;
}

/// The rows of a string such as "###|#.#|###". Empty if no separator splits it evenly.
Texts rowsBetweenMarks(std::string_view text) {
  for (const char mark : {'|', '/', ';'}) {
    Texts rows;
    for (std::string_view rest = text; !rest.empty() && rows.size() <= limits::side;)
      rows.push_back(takeUntil(rest, mark));
    const auto isAsLong = [&](std::string_view row) { return row.size() == rows[0].size(); };
    if (rows.size() > 2 && rows[0].size() > 2 && std::all_of(rows.begin(), rows.end(), isAsLong)) return rows;
  }
  return {};
}

class StringFinder {
public:
  StringFinder(const Tokens& tokens, Source& source, Candidates& found)
      : tokens_(tokens), source_(source), found_(found), sizes_(tokens) {}

  void find() {
    RunBuilder runs(tokens_);
    for (int index = 0; index < tokens_.size(); ++index) {
      const Token token = tokens_[index];
      if (token.kind == Kind::brokenString) addRun(runs.add({index, index + 1, {}, 0, token.text.data()}));
      // Skip the keys of a dictionary.
      if (!token.isString() || tokens_[index + 1].is(": =>")) continue;
      RowLiteral literal{index, index + 1, linesOf(token, source_), token.text.size()};
      if (literal.parts.size() > 2 || has(token.text, "\n")) {
        addRun(runs.end());
        addLines(literal);
      } else if (!literal.parts.empty()) {
        addRun(runs.add(std::move(literal)));
      }
    }
    addRun(runs.end());
  }

private:
  void addLines(RowLiteral& string) {
    if (isMostlyProse(string.parts) || !found_.hasRoomFor(string.size)) return;
    const auto isMarginCall = [this](int index) { return has(tokens_[index].text, "Margin"); };
    if (isMarginCall(string.end) || isMarginCall(string.end + 1)) {
      for (std::string_view& line : string.parts) line.remove_prefix(std::min(line.find('|') + 1, line.size()));
    }
    // It may hold several levels, or a map and its legend, which are found as blocks of lines.
    const bool hasGap = has(trimmed(tokens_[string.first].text, " \t\n"), "\n\n");
    if (string.parts.size() > 5 && hasGap) return;
    CellRows rows = found_.newRows();
    // A full-width first row of spaces shows that spaces are tiles, not an indent.
    const bool isExact =
        string.parts.size() > 2 && hasOnly(string.parts[0], " ") && string.parts[0].size() == string.parts[1].size();
    (isExact ? readStrings : readLines)(rows, std::move(string.parts));
    found_.add(tokens_, string.first, string.end, std::move(rows));
  }

  /// Whether strings belong to code, and are not the quoted cells of a spreadsheet.
  bool isInCode(const Run& run) const {
    const int first = run.literals[0].first;
    const auto isCode = [](const Token& token) { return token.kind == Kind::open || token.kind == Kind::punctuation; };
    if (isCode(tokens_[first - 1]) || isCode(tokens_[first - 2]) || isCode(tokens_[first + 1])) return true;
    return std::all_of(run.literals.begin(), run.literals.end(), [&](const RowLiteral& literal) {
      return tokens_[literal.first].startsLine && (tokens_[literal.end].startsLine || isCode(tokens_[literal.end]));
    });
  }

  void addRun(const Run& run) {
    if (run.literals.empty() || !isInCode(run)) return;
    Texts lines;
    std::size_t size = 0;
    for (const RowLiteral& literal : run.literals) {
      lines.insert(lines.end(), literal.parts.begin(), literal.parts.end());
      size += literal.size;
    }
    // A level's name may be listed with its rows.
    const auto isCaption = [](std::string_view line, std::string_view row) {
      return line.size() != row.size() && isProseLine(line);
    };
    while (lines.size() > 3 && isCaption(lines.back(), lines[lines.size() - 2])) lines.pop_back();
    if (lines.empty() || (lines.size() == 1 && size < 9)) return;
    const auto isCell = [](std::string_view line) { return characterSize(line) == line.size() || isName(line); };
    std::erase(lines, "");
    if (3 * std::count_if(lines.begin(), lines.end(), isCell) >= 2 * std::ssize(lines) || isMostlyProse(lines)) return;
    if (!found_.hasRoomFor(lines.size() == 1 ? size / 4 : size)) return;
    const int first = run.literals.front().first;
    const int end = run.literals.back().end;
    CellRows rows = found_.newRows();
    run.reportTypo(rows);
    if (lines.size() > 1) {
      readStrings(rows, std::move(lines));
    } else {
      readLoneString(rows, lines[0], first);
    }
    found_.add(tokens_, first, end, std::move(rows));
  }

  void readLoneString(CellRows& rows, std::string_view text, int index) {
    if (Texts lines = rowsBetweenMarks(text); !lines.empty()) return readStrings(rows, std::move(lines));
    const LineLayout layout = guessLayout({&text, 1});
    if (layout.kind == LineLayout::Kind::groups) return readLines(rows, {text});
    const Texts cells =
        layout.kind == LineLayout::Kind::separated && layout.separator == ',' ? layout.split(text) : charactersOf(text);
    const int stated = sizes_.widthOf(cells.size(), index, index + 1, true);
    const int width = found_.options().width.value_or(stated > 0 ? stated : likeliestWidth(cells));
    if (width > 0) addReshaped(rows, cells, width);
  }

  const Tokens& tokens_;
  Source& source_;
  Candidates& found_;
  const StatedSizes sizes_;
};

} // namespace

void findStrings(const Tokens& tokens, Source& source, Candidates& found) {
  StringFinder(tokens, source, found).find();
}

} // namespace tilereach::text
