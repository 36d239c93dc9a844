// Array literals. It knows no language: the map is the bracket that holds the most as a list of rows, of
// strings, or of values broken into lines. Declarations and calls round it fall away by being smaller.
#include "../messages.hpp"
#include "characters.hpp"
#include "number.hpp"
#include "rows.hpp"
#include "tokens.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

using Kind = Token::Kind;

/// A run of values, by index.
struct Row {
  std::size_t first;
  std::size_t end;
};

/// A bracket, or the text outside all of them.
struct Group {
  Token opener;
  /// Whether it is a subscript, a size or a named field, and so no row of the group round it.
  bool isAside = false;
  std::size_t firstValue = 0;
  /// Its own values, broken at line ends and semicolons.
  std::vector<Row> lines = {};
  /// The brackets in it that hold values.
  std::vector<Row> rows = {};
  bool holdsBrackets = false;
  bool allStrings = true;
  bool looksLikeCode = true;
  bool rowsAreStrings = true;
  bool rowsLookLikeCode = true;
  bool hasComma = false;
  const char* emptyCell = nullptr;
};

struct Candidate {
  std::vector<Row> rows;
  /// Whether each value is a line of its own to cut up.
  bool valuesAreLines = false;
  std::size_t weight = 0;
  const char* emptyCell = nullptr;
};

class LiteralReader {
public:
  explicit LiteralReader(Rows& rows) : rows_(rows), groups_(1) {}

  std::optional<Error> read() {
    Tokens tokens(rows_.source.text());
    for (Token token = tokens.next(); token.kind != Kind::end; previous_ = token, token = tokens.next()) {
      if (groups_.size() > limits::nesting + 1) {
        return at(previous_,
                  failure("limit.nesting", "The input is nested more than {most} deep.", {{"most", limits::nesting}}));
      }
      if (values_.size() > mostValues) return at(token, tooManyTiles());
      take(token);
    }
    if (groups_.size() > 1 && (!best_.rows.empty() || groups_.back().hasComma) && isFirstBracketCode_) {
      return at(groups_.back().opener, failure("text.unclosed", "This bracket is never closed."));
    }
    considerRows(groups_[0]);
    // One list on one line, with other lines after it, is a title's remark or a size.
    const bool isRemark = best_.rows.size() == 1 && !best_.valuesAreLines && hasLineAfterBest_;
    return isRemark ? std::nullopt : addBest();
  }

private:
  static constexpr std::size_t mostValues = std::size_t{limits::side} * (limits::side + 8);

  Error at(const Token& token, Error error) const { return rows_.source.locate(token.text.data(), std::move(error)); }

  void take(const Token& token) {
    Group& group = groups_.back();
    if (token.kind == Kind::open) return open(token);
    if (token.kind == Kind::close) return close();
    if (groups_.size() == 1) {
      hasLineAfterBest_ = hasLineAfterBest_ || token.startsLine;
    } else if (token.kind == Kind::comma) {
      group.hasComma = true;
      const bool isAfterNothing = previous_.kind == Kind::comma || previous_.kind == Kind::open ||
                                  (previous_.kind == Kind::string && previous_.text.empty());
      if (isAfterNothing && !group.emptyCell) group.emptyCell = token.text.data();
    } else if (token.kind == Kind::word && token.text == "=" && previous_.text == "]") {
      // That bracket was a key, as in Lua's [1] = {...}.
      if (!group.rows.empty() && group.rows.back().end == values_.size()) group.rows.pop_back();
    } else if (token.kind != Kind::semicolon && !token.text.empty()) {
      addValue(group, token);
    }
  }

  void addValue(Group& group, const Token& token) {
    const bool isString = token.kind == Kind::string;
    // What follows a string, as in "..." + or "...".split(""), is code.
    if (!isString && previous_.kind == Kind::string && isOneOf(token.text[0], ".+")) return;
    std::string_view text = token.text;
    if (!isString && text.size() > 1 && hasOnly(text.substr(0, text.size() - 1), "-0123456789") &&
        isOneOf(text.back(), "fFLuU")) {
      text.remove_suffix(1);
    }
    if (group.lines.empty() || token.startsLine || previous_.kind == Kind::semicolon) {
      group.lines.push_back({values_.size(), values_.size()});
    }
    values_.push_back(text);
    group.lines.back().end = values_.size();
    group.allStrings = group.allStrings && isString;
    group.looksLikeCode = group.looksLikeCode && (isString || characterSize(text) == text.size() || isDigit(text[0]) ||
                                                  countLetters(text) > 0 || readNumber(text));
  }

  void open(const Token& token) {
    const bool isAfterWord = previous_.kind == Kind::word;
    const bool isSubscript = token.text == "[" && token.isAttached &&
                             (previous_.text == "]" || (isAfterWord && !isOneOf(previous_.text.back(), "!=:&*")));
    const bool isField =
        isAfterWord && isOneOf(previous_.text.back(), ":=") && !isDigit(previous_.text[0]) && previous_.text != "=";
    const bool isInStatement = groups_.size() == 1 && !token.startsLine && previous_.kind != Kind::comma;
    if (!hasOpened_) isFirstBracketCode_ = token.text != "(" || token.startsLine || token.isAttached;
    hasOpened_ = true;
    groups_.push_back({token, isSubscript || isField || isInStatement, values_.size()});
  }

  void close() {
    if (groups_.size() == 1) return;
    const Group group = std::move(groups_.back());
    groups_.pop_back();
    Group& parent = groups_.back();
    if (values_.size() == group.firstValue) return;
    if (group.opener.text == "[" && group.isAside && values_.size() == group.firstValue + 1 && !group.allStrings) {
      values_.pop_back();
      return;
    }
    parent.holdsBrackets = true;
    if (group.holdsBrackets) {
      considerRows(group);
      // A wrapper such as List(new[] {1, 2}) is the row that it wraps.
      if (group.rows.size() != 1) return;
    } else if (group.looksLikeCode) {
      considerValues(group);
    }
    if (group.isAside) return;
    parent.rows.push_back(group.holdsBrackets ? group.rows[0] : Row{group.firstValue, values_.size()});
    parent.rowsAreStrings = parent.rowsAreStrings && (group.holdsBrackets ? group.rowsAreStrings : group.allStrings);
    parent.rowsLookLikeCode = parent.rowsLookLikeCode && (group.holdsBrackets || group.looksLikeCode);
    if (!parent.emptyCell) parent.emptyCell = group.emptyCell;
  }

  void considerValues(const Group& group) {
    const Row all{group.firstValue, values_.size()};
    const bool hasLongValue = std::any_of(&values_[all.first], values_.data() + all.end,
                                          [](std::string_view value) { return characterSize(value) < value.size(); });
    if (group.allStrings && hasLongValue && (all.end > all.first + 1 || group.opener.text != "(")) {
      consider({{all}, true, 0, group.emptyCell});
    } else if (group.hasComma || group.lines[0].end > all.first + 1) {
      consider({group.lines, false, 0, group.emptyCell});
    }
  }

  void considerRows(const Group& group) {
    if (group.rows.size() < 2 || !group.rowsLookLikeCode) return;
    const bool isOneColumn =
        std::all_of(group.rows.begin(), group.rows.end(), [](Row row) { return row.end == row.first + 1; });
    if (isOneColumn && !group.hasComma) return;
    consider({group.rows, isOneColumn && group.rowsAreStrings, 0, group.emptyCell});
  }

  void consider(Candidate candidate) {
    for (const Row row : candidate.rows) {
      for (std::size_t index = row.first; index < row.end; ++index)
        candidate.weight += candidate.valuesAreLines ? values_[index].size() : 1;
    }
    if (candidate.rows.size() > 1) {
      tables_ = {std::min(tables_.first, candidate.rows[0].first), std::max(tables_.end, candidate.rows.back().end)};
    }
    const auto holdsBest = [&](Row row) { return row.first == best_.rows[0].first; };
    if (!best_.rows.empty() && std::any_of(candidate.rows.begin(), candidate.rows.end(), holdsBest)) {
      candidate.weight = std::max(candidate.weight, best_.weight);
    }
    if (candidate.weight < best_.weight) return;
    best_ = std::move(candidate);
    hasLineAfterBest_ = false;
  }

  std::optional<Error> addBest() {
    if (best_.emptyCell) return rows_.source.locate(best_.emptyCell, emptyCell());
    if (!best_.rows.empty() && (tables_.first < best_.rows[0].first || tables_.end > best_.rows.back().end)) {
      rows_.notices.push_back(notice("guess.largestArray", "The text has several arrays. Read the largest."));
    }
    Texts cells;
    for (const Row row : best_.rows) {
      for (std::size_t index = row.first; index < row.end; ++index)
        cells.push_back(rows_.source.unescape(values_[index]));
      if (best_.valuesAreLines) continue;
      rows_.separator = ',';
      if (auto error = rows_.add(cells)) return error;
      cells.clear();
    }
    return cells.empty() ? std::nullopt : readLines(rows_, std::move(cells), false);
  }

  Rows& rows_;
  std::vector<Group> groups_;
  Texts values_;
  Token previous_;
  Candidate best_;
  bool hasOpened_ = false;
  bool isFirstBracketCode_ = false;
  bool hasLineAfterBest_ = false;
  /// From the first value to the last of all candidates with more than one row.
  Row tables_{SIZE_MAX, 0};
};

} // namespace

std::optional<Error> readLiteral(Rows& rows) {
  const std::string_view text = rows.source.text();
  if (!has(text, "[") && !has(text, "{") && !has(text, "(")) return {};
  return LiteralReader(rows).read();
}

} // namespace tilereach::text
