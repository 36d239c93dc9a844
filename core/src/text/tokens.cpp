#include "tokens.hpp"

#include "characters.hpp"

#include <algorithm>

namespace tilereach::text {

std::string_view Tokens::take(std::size_t size) {
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(taken.size());
  return taken;
}

bool Tokens::isAtRowWithNoFirstQuote() const {
  const std::string_view line = trimmed(rest_.substr(0, rest_.find('\n')), ", ");
  return line.starts_with('#') && !line.starts_with("# ") && line.find('"') == line.size() - 1;
}

bool Tokens::isAtLineComment() const {
  if (rest_.starts_with("//") || rest_.starts_with("--") || rest_.starts_with("```")) return true;
  // Ruby's %w[...] is a list.
  if (rest_[0] == '%') return rest_.size() > 2 && (rest_[1] == ' ' || (isAsciiLetter(rest_[1]) && rest_[2] != '['));
  if (rest_[0] != '#') return false;
  // A "#" that stands alone in a list is a wall.
  return rest_.size() == 1 || !isOneOf(rest_[1], ",])}");
}

bool Tokens::skipBlanksAndComments() {
  bool passedLineEnd = false;
  while (!rest_.empty()) {
    if (isOneOf(rest_[0], " \t\n")) {
      passedLineEnd = take(1) == "\n" || passedLineEnd;
    } else if (rest_.starts_with("/*") || rest_.starts_with("--[[")) {
      const std::size_t end = std::min(rest_.find(rest_[0] == '/' ? "*/" : "]]", 2), rest_.size());
      passedLineEnd = has(take(end + 2), "\n") || passedLineEnd;
    } else if (isDigit(rest_[0])) {
      // An index, as in PHP's 0 => 1, says nothing that the order does not.
      const std::size_t end = std::min(rest_.substr(0, 6).find_first_not_of("0123456789 "), rest_.size());
      if (!rest_.substr(end).starts_with("=>")) break;
      take(end + 2);
    } else if (isAtLineComment()) {
      // A row of walls looks like a comment once it has lost its first quote. The other then has no partner.
      take(rest_.find(isAtRowWithNoFirstQuote() ? '"' : '\n'));
    } else {
      break;
    }
  }
  return passedLineEnd;
}

std::size_t Tokens::stringSize() {
  if (!isOneOf(rest_[0], "\"'`") || (unquotedUntil_ && rest_.data() < unquotedUntil_)) return 0;
  std::size_t at = 1;
  for (; at < rest_.size() && rest_[at] != '\n'; ++at) {
    if (rest_[at] == rest_[0]) return at + 1;
    if (rest_[at] == '\\' && at + 1 < rest_.size() && rest_[at + 1] != '\n') ++at;
  }
  // An apostrophe may be a Rust lifetime, with real strings after it.
  if (rest_[0] != '\'' || at > 200) unquotedUntil_ = rest_.data() + at;
  return 0;
}

Token Tokens::next() {
  Token token = cut();
  token.after = rest_.empty() ? '\n' : rest_[0];
  return token;
}

Token Tokens::cut() {
  using Kind = Token::Kind;
  const char* const before = rest_.data();
  Token token;
  token.startsLine = skipBlanksAndComments() || isAtStart_;
  token.isAttached = rest_.data() == before && !isAtStart_;
  isAtStart_ = false;
  if (rest_.empty()) return token;
  if (isOneOf(rest_[0], "[{(]}),;")) {
    token.text = take(1);
    const char mark = token.text[0];
    token.kind = mark == ','            ? Kind::comma
                 : mark == ';'          ? Kind::semicolon
                 : isOneOf(mark, "[{(") ? Kind::open
                                        : Kind::close;
    return token;
  }
  // A prefix such as r"..." or L"..." belongs to its string.
  if (rest_.size() > 1 && isOneOf(rest_[0], "bruLU@") && isOneOf(rest_[1], "\"'")) take(1);
  if (const std::size_t size = stringSize(); size > 0) {
    token.kind = Kind::string;
    token.text = take(size).substr(1, size - 2);
    return token;
  }
  std::size_t size = 1;
  while (size < rest_.size() && !isOneOf(rest_[size], "[{(]}),; \t\n\"'#") &&
         (rest_[size] != '/' || size + 1 == rest_.size() || !isOneOf(rest_[size + 1], "/*"))) {
    ++size;
  }
  token.kind = Kind::word;
  token.text = take(size);
  return token;
}

} // namespace tilereach::text
