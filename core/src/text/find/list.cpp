// Reads a list's cells from tokens, past any casts, calls and indices.
#include "text/find/list.hpp"

#include "text/number.hpp"

namespace tilereach::text {
namespace {

using Kind = Token::Kind;

/// More than the largest map has.
constexpr std::size_t mostCells = std::size_t{limits::side} * (limits::side + 1);

class CellReader {
public:
  CellReader(const Tokens& tokens, int first) : at(first), tokens_(tokens) {}

  /// The next token to read.
  int at;

  /// Moves past the next cell, and returns the token with its text. Returns an `end` token if there is no cell.
  Token read() {
    Token token = tokens_[at];
    // Nearly every cell is one token before a comma.
    if (token.kind != Kind::open && token.kind != Kind::close && endsCell(at + 1)) {
      ++at;
      return token;
    }
    int index = at;
    if (isDigits(token.text) && tokens_[index + 1].is("=>")) index += 2;
    if (tokens_[index].is("new")) ++index;
    if (isWrapped(index) && tokens_[index + 3].isValue() && tokens_[index + 3].commas == 0) index += 3;
    token = tokens_[index];
    if (token.kind == Kind::word && !isDigit(token.text[0]) && tokens_[index + 1].is("(")) ++index;
    if (isWrapped(index)) {
      token = tokens_[index + 1];
      index += 2;
    } else if (tokens_[index].is("(") && tokens_[index + 1].is(")")) {
      ++index;
    } else if (!tokens_[index].isValue()) {
      return {};
    }
    // An expression is kept as one cell, and not evaluated.
    for (++index; token.kind == Kind::word && !endsCell(index) && tokens_[index].is("+ - * / | &") &&
                  tokens_[index + 1].kind == Kind::word;
         index += 2)
      token.text = between(token.text.data(), endOf(tokens_[index + 1].text));
    if (!token.isValue()) return {};
    at = index;
    return token;
  }

private:
  bool endsCell(int index) const {
    const Token token = tokens_[index];
    return token.commas > 0 || token.kind == Kind::close;
  }

  bool isWrapped(int index) const {
    return tokens_[index].is("(") && tokens_[index + 1].isValue() && tokens_[index + 2].is(")") &&
           tokens_[index + 2].commas == 0;
  }

  const Tokens& tokens_;
};

/// Numbers, single letters and strings may have only spaces between them. Other words with no comma are a statement.
bool needsNoComma(const Token& cell) {
  return cell.isString() || cell.text.size() == 1 || isDigit(cell.text[0]) || isDigit(cell.text[1]) ||
         isListed(lowerCase(cell.text), "true false inf nan");
}

} // namespace

List readCells(const Tokens& tokens, Source& source, int first) {
  List list;
  CellReader reader(tokens, first);
  for (bool breaksLine = true; list.parts.size() < mostCells;) {
    const Token next = tokens[reader.at];
    if (next.commas > (list.parts.empty() ? 0 : 1) && !list.typoAt) {
      list.typoAt = next.text.data();
      list.typo = RowLiteral::Typo::emptyCell;
    }
    list.hasCommas = list.hasCommas || next.commas > 0;
    list.isClosed = next.kind == Kind::close;
    if (list.isClosed || next.kind == Kind::end || next.kind == Kind::brokenString) break;
    breaksLine = breaksLine || next.startsLine;
    // MATLAB ends a row with a semicolon, and carries a line on with dots.
    if (next.kind == Kind::punctuation && next.is("; ...") && !list.parts.empty() && readNumber(list.parts.back())) {
      breaksLine = breaksLine || next.is(";");
      ++reader.at;
      continue;
    }
    const Token cell = reader.read();
    if (cell.kind == Kind::end || (next.commas == 0 && !list.parts.empty() && !needsNoComma(cell))) break;
    if (std::exchange(breaksLine, false)) list.lines.push_back(0);
    ++list.lines.back();
    list.allStrings = list.allStrings && cell.isString();
    list.parts.push_back(cell.kind == Kind::string ? source.unescape(cell.text)
                         : cell.kind == Kind::word ? withoutType(cell.text)
                                                   : cell.text);
  }
  list.first = first;
  list.end = reader.at;
  list.size = list.parts.size();
  return list;
}

} // namespace tilereach::text
