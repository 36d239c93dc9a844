// One lexer for the comments, strings and words of most programming languages.
#include "text/tokens.hpp"

#include "scene/messages.hpp"

#include <algorithm>
#include <array>

namespace tilereach::text {
namespace {

using Kind = Token::Kind;
constexpr std::size_t nowhere = std::string_view::npos;

constexpr std::size_t mostTokens = std::size_t{4} * limits::side * limits::side;
constexpr std::size_t mostComments = 1'000'000;

bool isWordPart(char c) { return isAsciiLetter(c) || isDigit(c) || c == '_' || c == '$' || !isAscii(c); }

/// The language is unknown, so a character starts a comment or a string only where it could hardly mean anything else.
class Lexer {
public:
  Lexer(std::string_view code, Texts& comments) : code_(code), comments_(comments) {}

  Token next() {
    Token token{.startsLine = at_ == 0};
    for (; at_ < code_.size(); ++at_) {
      const char c = code_[at_];
      token.startsLine = token.startsLine || c == '\n';
      if (c == ',') token.commas = std::min(token.commas + 1, 2);
      if (c != ' ' && c != '\n' && c != ',' && c != '\t' && !skipComment(token)) break;
    }
    if (at_ < code_.size()) cut(token);
    return previous_ = token;
  }

private:
  /// 0 outside the text.
  char peek(std::ptrdiff_t ahead) const { return at_ + ahead < code_.size() ? code_[at_ + ahead] : '\0'; }
  bool isAt(std::string_view text) const { return code_.substr(at_).starts_with(text); }
  std::size_t find(std::string_view text, std::size_t from) const {
    return std::min(code_.find(text, from), code_.size());
  }

  /// Remembered, so that a long line is searched only once.
  std::size_t lineEnd() {
    if (lineEnd_ <= at_) lineEnd_ = find("\n", at_);
    return lineEnd_;
  }

  /// A row of walls looks like a comment once it has lost its first quote.
  bool isAtRowWithNoFirstQuote(const Token& token) {
    if (!token.startsLine || (!previous_.isString() && previous_.kind != Kind::open) || isAt("# ")) return false;
    const std::string_view line = trimmed(code_.substr(at_, lineEnd() - at_), ", +");
    return line.size() > 1 && line.find('"') == line.size() - 1;
  }

  /// The size of the mark that begins a comment to the end of the line here, or 0.
  std::size_t lineCommentMark(const Token& token) {
    const bool isApart = token.startsLine || token.commas > 0 || previous_.is(";");
    if (isAt("//")) return 2;
    if (isAt("```")) return 3;
    if (isAt("--")) return isApart || isOneOf(peek(2), " -") || !isWordPart(peek(-1)) ? 2 : 0;
    // Ruby's %w[...] is a list.
    if (peek(0) == '%') return isApart && (peek(1) == ' ' || (isWordPart(peek(1)) && !isOneOf(peek(2), "[({"))) ? 1 : 0;
    if (peek(0) != '#' || isAt("#define") || isAtRowWithNoFirstQuote(token)) return 0;
    // A "#" that stands alone in a list is a wall.
    return isOneOf(peek(1), ",])}") ? 0 : 1;
  }

  /// Leaves `at_` on the comment's last byte.
  bool skipComment(Token& token) {
    if (!isOneOf(code_[at_], "/-`%#")) return false;
    const bool isBlock = isAt("/*") || isAt("--[[");
    const std::size_t mark = isBlock ? (isAt("/*") ? 2 : 4) : lineCommentMark(token);
    if (mark == 0) return false;
    const std::size_t end = isBlock ? find(mark == 2 ? "*/" : "]]", at_ + mark) : lineEnd();
    const std::string_view comment = code_.substr(at_ + mark, end - at_ - mark);
    if (comments_.size() < mostComments) comments_.push_back(comment);
    token.startsLine = token.startsLine || has(comment, "\n");
    at_ = std::min(isBlock ? end + 2 : end, code_.size()) - 1;
    return true;
  }

  bool take(Token& token, Kind kind, std::size_t begin, std::size_t end, std::size_t after) {
    token.kind = kind;
    token.text = code_.substr(begin, end - begin);
    at_ = after;
    return true;
  }

  /// Takes a string that ends at `closer`, if one comes.
  bool takeDelimited(Token& token, Kind kind, std::size_t begin, std::string_view closer) {
    const std::size_t end = unclosedStrings_ < mostUnclosedStrings ? code_.find(closer, begin) : nowhere;
    if (end != nowhere) return take(token, kind, begin, end, end + closer.size());
    ++unclosedStrings_;
    return false;
  }

  /// Lua's [[...]], which unlike a nested list holds no bracket.
  bool takeLongBrackets(Token& token) {
    if (isAt("[=[")) return takeDelimited(token, Kind::rawString, at_ + 3, "]=]");
    const std::size_t end = isAt("[[") ? code_.find_first_of("[]", at_ + 2) : nowhere;
    if (end == nowhere || code_.substr(end, 2) != "]]" || !has(code_.substr(at_, end - at_), "\n")) return false;
    return take(token, Kind::rawString, at_ + 2, end, end + 2);
  }

  /// C++'s R"x(...)x" and Rust's r#"..."#.
  bool takeRawString(Token& token) {
    const std::string_view head = code_.substr(at_, 20);
    const std::size_t mark = head.find("R\"");
    if (const std::size_t open = head.find('('); mark < 3 && hasOnly(head.substr(0, mark), "uUL8") && open != nowhere)
      return takeDelimited(token, Kind::rawString, at_ + open + 1,
                           ')' + std::string(head.substr(mark + 2, open - mark - 2)) + '"');
    const std::size_t quote = head.find_first_not_of('#', 1);
    return head.starts_with("r#") && quote != nowhere && head[quote] == '"' &&
           takeDelimited(token, Kind::rawString, at_ + quote + 1, '"' + std::string(quote - 1, '#'));
  }

  /// Whether a string with plain quotes, from `begin` to `end`, is meant to run over several lines.
  bool mayRunOn(const Token& token, std::size_t begin, std::size_t end) {
    const bool opensAtLineEnd = hasOnly(code_.substr(begin, lineEnd() - begin), " \\");
    const bool isExpected = previous_.kind == Kind::open || previous_.kind == Kind::end || token.commas > 0 ||
                            previous_.is("= := : => += return");
    const bool closesWell = end + 1 == code_.size() || isOneOf(code_[end + 1], " \n;,.)]}");
    const std::string_view lastLine = code_.substr(0, end).substr(code_.rfind('\n', end) + 1);
    const bool isNextRow = hasOnly(lastLine, " \t") && find("\n", lineEnd() + 1) > end;
    return isExpected && closesWell && !isNextRow && (opensAtLineEnd || code_[end] != '\'');
  }

  bool takeQuoted(Token& token) {
    // A prefix such as r"..." or L"..." belongs to its string.
    const std::size_t open = at_ + std::size_t{isOneOf(peek(0), "bruLU@") && isOneOf(peek(1), "\"'")};
    const char quote = code_[open];
    if (!isOneOf(quote, "\"'`") || peek(-1) == '\\' || (quote == '\'' && isAsciiLetter(peek(-1)))) return false;
    const Kind kind = isOneOf(peek(0), "r@") ? Kind::rawString : Kind::string;
    if (const std::string three(3, quote);
        code_.substr(open, 3) == three && takeDelimited(token, kind, open + 3, three))
      return true;
    std::size_t end = open + 1;
    while (end < code_.size() && code_[end] != quote) end += code_[end] == '\\' && kind == Kind::string ? 2 : 1;
    if (end < code_.size() && (end < lineEnd() || mayRunOn(token, open + 1, end)))
      return take(token, kind, open + 1, end, end + 1);
    return token.startsLine && take(token, Kind::brokenString, open, open + 1, lineEnd());
  }

  std::size_t wordSize() const {
    const bool mayBeSigned = !isWordPart(peek(-1)) && !isOneOf(peek(-1), ")]\"'.:");
    std::ptrdiff_t size = mayBeSigned && isOneOf(peek(0), "-+.:") && (peek(0) != '+' || isDigit(peek(1))) ? 1 : 0;
    if (!isWordPart(peek(size))) return 0;
    const bool isNumber = isDigit(peek(size));
    for (;; ++size) {
      const char c = peek(size);
      const bool joins = c == '.' ? isWordPart(peek(size + 1)) || (isNumber && peek(size + 1) != '.')
                                  : isNumber && isOneOf(c, "+-") && isOneOf(peek(size - 1), "eE");
      if (c == ':' && peek(size + 1) == ':' && isWordPart(peek(size + 2)))
        ++size;
      else if (!isWordPart(c) && !joins)
        return size;
    }
  }

  void cut(Token& token) {
    const char c = code_[at_];
    if (c == '[' ? takeLongBrackets(token) : !isDigit(c) && (takeRawString(token) || takeQuoted(token))) return;
    if (c != '"' && previous_.isString() && isAtRowWithNoFirstQuote(token)) {
      const std::size_t quote = code_.find('"', at_);
      if (!isOneOf(c, "[{(]})")) return void(take(token, Kind::brokenString, quote, quote + 1, lineEnd()));
    }
    Kind kind = isOneOf(c, "[{(") ? Kind::open : isOneOf(c, "]})") ? Kind::close : Kind::word;
    std::size_t size = kind == Kind::word ? wordSize() : 1;
    if (size == 0) {
      constexpr std::array<std::string_view, 11> longMarks{
          "===", "!==", "...", "==", "!=", "<=", ">=", "=>", "->", "+=", ":="};
      const auto mark = std::find_if(longMarks.begin(), longMarks.end(), [this](auto one) { return isAt(one); });
      kind = Kind::punctuation;
      size = mark == longMarks.end() ? 1 : mark->size();
    }
    take(token, kind, at_, at_ + size, at_ + size);
  }

  /// Each unclosed string costs a search to the end of the text, so their number is limited.
  static constexpr int mostUnclosedStrings = 8;

  std::string_view code_;
  Texts& comments_;
  std::size_t at_ = 0;
  std::size_t lineEnd_ = 0;
  int unclosedStrings_ = 0;
  Token previous_;
};

} // namespace

bool Token::is(const char* list) const { return kind != Kind::end && kind <= Kind::word && isListed(text, list); }

std::optional<Error> Tokens::read(const Source& source) {
  code_ = source.text();
  Lexer lexer(code_, comments_);
  // Only consecutive opening brackets count, because a closing one may be lost in what was taken for a comment.
  int depth = 0;
  for (Token token = lexer.next(); token.kind != Kind::end; token = lexer.next()) {
    depth = token.kind == Kind::open ? depth + 1 : 0;
    if (depth > limits::nesting) {
      return source.locate(token.text.data(), failure("limit.nesting", "The input is nested more than {most} deep.",
                                                      {{"most", limits::nesting}}));
    }
    if (packed_.size() == mostTokens) return source.locate(token.text.data(), tooManyTiles());
    packed_.push_back({static_cast<std::uint32_t>(token.text.data() - code_.data()),
                       static_cast<std::uint32_t>(token.kind), static_cast<std::uint32_t>(token.commas),
                       token.startsLine, static_cast<std::uint32_t>(token.text.size())});
  }
  return {};
}

Token Tokens::operator[](int index) const {
  if (index < 0 || index >= size()) return {Kind::end, code_.substr(index < 0 ? 0 : code_.size(), 0), true};
  const Packed& token = packed_[index];
  return {static_cast<Kind>(token.kind), code_.substr(token.offset, token.size), token.startsLine != 0,
          static_cast<int>(token.commas)};
}

std::string_view Tokens::commentBetween(const char* begin, const char* end) const {
  const auto comment = std::partition_point(comments_.begin(), comments_.end(),
                                            [begin](std::string_view one) { return one.data() < begin; });
  return comment == comments_.end() || comment->data() > end ? std::string_view() : *comment;
}

std::string_view Tokens::commentAfter(int index) const {
  const std::string_view rest = between(endOf((*this)[index].text), endOf(code_)).substr(0, 60);
  return commentBetween(rest.data(), endOf(rest.substr(0, rest.find('\n'))));
}

} // namespace tilereach::text
