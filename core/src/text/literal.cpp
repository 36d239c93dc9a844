// Array literals. It knows no language: the map is the bracket that holds the most as a list of rows, of
// strings, or of values broken into lines. Declarations and calls round it fall away by being smaller.
#include "../messages.hpp"
#include "characters.hpp"
#include "line_layout.hpp"
#include "number.hpp"
#include "rows.hpp"
#include "tokens.hpp"

#include <algorithm>
#include <utility>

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
  bool hasKeys = false;
  /// Whether the next value begins a line.
  bool breaksLine = true;
  /// An empty cell, a lone quote or a product. It matters only if this turns out to be the map.
  Token fault = {};
};

struct Candidate {
  std::vector<Row> rows;
  /// Whether each value is a line of its own to cut up.
  bool valuesAreLines = false;
  std::size_t weight = 0;
  Token fault = {};
};

/// A number without the letters that give its type, as in 3UL, 1.5f or 2_usize.
std::string_view withoutType(std::string_view word) {
  const std::size_t end = word.find_first_not_of("-.0123456789");
  if (end == 0 || end == std::string_view::npos || !readDecimal(word.substr(0, end))) return word;
  return hasOnly(word.substr(end), "_dDfFlLmMnuU") || (hasOnly(word.substr(end), "_fisuze123468") && !readNumber(word))
             ? word.substr(0, end)
             : word;
}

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
      return at(runsOn_.kind == Kind::open ? runsOn_ : groups_.back().opener, unpartnered());
    }
    considerRows(groups_[0]);
    if (best_.rows.size() == 1 && !best_.valuesAreLines) {
      // One list on one line, with other lines after it, is a title's remark or a size.
      if (hasLineAfterBest_) return {};
      // Lists that no bracket gathers, such as m[0] = [...], are rows all the same.
      if (loneRows_.size() > 1) best_.rows = loneRows_;
    }
    if (best_.rows.empty()) return {};
    const bool leavesValuesOut = best_.rows[0].first > 0 || best_.rows.back().end < values_.size();
    if (spareCloser_.kind == Kind::close && (leavesValuesOut || endsEarly_.kind == Kind::close) && isFirstBracketCode_)
      return at(endsEarly_.kind == Kind::close ? endsEarly_ : spareCloser_, unpartnered());
    return addBest();
  }

private:
  static constexpr std::size_t mostValues = std::size_t{limits::side} * (limits::side + 8);

  Error at(const Token& token, Error error) const { return rows_.source.locate(token.text.data(), std::move(error)); }

  static Error unpartnered() { return failure("text.unclosed", "This bracket or quote has no partner."); }

  void take(const Token& token) {
    Group& group = groups_.back();
    group.breaksLine = group.breaksLine || token.startsLine || token.kind == Kind::semicolon;
    if (token.kind == Kind::open) return open(token);
    if (token.kind == Kind::close) return close(token);
    if (groups_.size() == 1) {
      hasLineAfterBest_ = hasLineAfterBest_ || token.startsLine;
    } else if (isFault(token)) {
      if (group.fault.kind == Kind::end) group.fault = token;
    } else if (token.kind == Kind::string ? !token.text.empty()
                                          : token.kind == Kind::word && !takeSyntax(group, token)) {
      addValue(group, token);
    }
    group.hasComma = group.hasComma || (token.kind == Kind::comma && groups_.size() > 1);
  }

  bool isFault(const Token& token) const {
    if (token.kind == Kind::word) return token.text[0] == '"' || (token.text[0] == '*' && previous_.text == "]");
    return token.kind == Kind::comma && (previous_.kind == Kind::comma || previous_.kind == Kind::open ||
                                         (previous_.kind == Kind::string && previous_.text.empty()));
  }

  /// Returns whether the word is code and no value.
  bool takeSyntax(Group& group, const Token& word) {
    if (word.text == "=" && previous_.text == "]") {
      // That bracket was a key, as in Lua's [1] = {...}.
      if (!group.rows.empty() && group.rows.back().end == values_.size()) group.rows.pop_back();
      return true;
    }
    const bool isAfterString = previous_.kind == Kind::string;
    group.hasKeys = group.hasKeys || (isAfterString && word.text[0] == ':');
    const bool isCall = word.after == '(' && isAsciiLetter(word.text[0]);
    // As in "..." + or "...".split("").
    const bool isOperator = isAfterString && isOneOf(word.text[0], ".+");
    const bool spreads = word.text == "..." && (isOneOf(word.after, "\"'") || previous_.kind == Kind::semicolon);
    const bool endsStrings =
        (word.text == "NULL" || word.text == "nullptr") && group.allStrings && !group.lines.empty();
    return isCall || isOperator || spreads || endsStrings;
  }

  void addValue(Group& group, const Token& token) {
    const bool isString = token.kind == Kind::string;
    const std::string_view text = isString ? token.text : withoutType(token.text);
    if (std::exchange(group.breaksLine, false)) group.lines.push_back({values_.size(), values_.size()});
    values_.push_back(text);
    lastValue_ = token;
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
    const Group& parent = groups_.back();
    const bool isAfterValues =
        !parent.holdsBrackets && parent.hasComma && token.startsLine && token.text == parent.opener.text;
    if (isAfterValues && runsOn_.kind == Kind::end) runsOn_ = parent.opener;
    groups_.push_back({token, isSubscript || isField || isInStatement, values_.size()});
  }

  void close(const Token& closer) {
    if (groups_.size() == 1) {
      if (hasOpened_ && spareCloser_.kind == Kind::end) spareCloser_ = closer;
      return;
    }
    const Group group = std::move(groups_.back());
    groups_.pop_back();
    Group& parent = groups_.back();
    if (values_.size() == group.firstValue) return;
    if (values_.size() == group.firstValue + 1 && takeSingle(group, closer)) return;
    if (groups_.size() == 1 && closer.after == ',' && group.holdsBrackets && endsEarly_.kind == Kind::end)
      endsEarly_ = closer;
    parent.holdsBrackets = true;
    if (group.holdsBrackets) {
      considerRows(group);
      // A wrapper such as List(new[] {1, 2}) is the row that it wraps.
      if (group.rows.size() != 1) return;
    } else if (group.looksLikeCode && !group.hasKeys) {
      considerValues(group);
    }
    if (group.isAside) return;
    parent.rows.push_back(group.holdsBrackets ? group.rows[0] : Row{group.firstValue, values_.size()});
    parent.rowsAreStrings = parent.rowsAreStrings && (group.holdsBrackets ? group.rowsAreStrings : group.allStrings);
    parent.rowsLookLikeCode = parent.rowsLookLikeCode && (group.holdsBrackets || group.looksLikeCode);
    if (parent.fault.kind == Kind::end) parent.fault = group.fault;
  }

  /// Returns whether a bracket round one value was a size, a cast or a call, and so no row.
  bool takeSingle(const Group& group, const Token& closer) {
    const bool isSize = group.opener.text == "[" && !group.allStrings && (group.isAside || isAsciiLetter(closer.after));
    const bool isCell = group.opener.text == "(" && !group.hasComma && !group.holdsBrackets && groups_.size() > 1;
    if (!isSize && !isCell) return false;
    values_.pop_back();
    // A name in parentheses of its own is a cast.
    const bool isCast =
        lastValue_.kind == Kind::word && isAsciiLetter(lastValue_.text[0]) && !isOneOf(closer.after, ",)]}\n");
    if (isCell && !isCast) addValue(groups_.back(), lastValue_);
    return true;
  }

  void considerValues(const Group& group) {
    const Row all{group.firstValue, values_.size()};
    const bool hasLongValue = std::any_of(&values_[all.first], values_.data() + all.end,
                                          [](std::string_view value) { return characterSize(value) < value.size(); });
    const bool isBareColumn =
        !group.hasComma && group.opener.after == '\n' && group.lines.size() == all.end - all.first;
    if ((group.allStrings || isBareColumn) && hasLongValue && (all.end > all.first + 1 || group.opener.text != "(")) {
      consider({{all}, true, 0, group.fault});
    } else if (group.hasComma || group.lines[0].end > all.first + 1) {
      if (group.lines.size() == 1 && group.opener.text != "(") loneRows_.push_back(all);
      consider({group.lines, false, 0, group.fault});
    }
  }

  void considerRows(const Group& group) {
    if (group.rows.size() < 2 || !group.rowsLookLikeCode) return;
    const bool isOneColumn =
        std::all_of(group.rows.begin(), group.rows.end(), [](Row row) { return row.end == row.first + 1; });
    if (isOneColumn && !group.hasComma) return;
    consider({group.rows, isOneColumn && group.rowsAreStrings, 0, group.fault});
  }

  void consider(Candidate candidate) {
    for (const Row row : candidate.rows) {
      for (std::size_t index = row.first; index < row.end; ++index)
        candidate.weight += candidate.valuesAreLines ? values_[index].size() : 1;
    }
    if (candidate.rows.size() > 1 || candidate.valuesAreLines) {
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
    if (const Token& fault = best_.fault; fault.kind != Kind::end) {
      return at(fault, fault.kind == Kind::comma ? emptyCell()
                       : fault.text[0] == '"'    ? unpartnered()
                                                 : notANumber(fault.text));
    }
    if (tables_.first < best_.rows[0].first || tables_.end > best_.rows.back().end) {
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
    if (cells.empty()) return {};
    if (!areSpacesTiles(cells)) return readLines(rows_, std::move(cells), false);
    for (const std::string_view line : cells) {
      if (auto error = rows_.add(charactersOf(line))) return error;
    }
    return {};
  }

  Rows& rows_;
  std::vector<Group> groups_;
  Texts values_;
  Token previous_;
  Token lastValue_;
  Candidate best_;
  /// Every list of one line, but for those in parentheses, which are more often arguments.
  std::vector<Row> loneRows_;
  /// Where brackets that do not match most likely went wrong: a row that runs on into the next, a table
  /// that ends before a comma, and a closer with nothing to close.
  Token runsOn_;
  Token endsEarly_;
  Token spareCloser_;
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
