// Cuts source code of most languages into brackets, separators, strings and words, without comments.
#pragma once

#include <cstdint>
#include <string_view>

namespace tilereach::text {

struct Token {
  enum class Kind : std::uint8_t { end, open, close, comma, semicolon, string, word };

  Kind kind = Kind::end;
  /// A string's is without its quotes.
  std::string_view text;
  bool startsLine = false;
  /// Whether it follows the token before with no space between.
  bool isAttached = false;
  /// The character that follows it.
  char after = 0;
};

class Tokens {
public:
  explicit Tokens(std::string_view code) : rest_(code) {}

  Token next();

private:
  Token cut();
  /// Returns whether it passed a line end.
  bool skipBlanksAndComments();
  bool isAtLineComment() const;
  bool isAtRowWithNoFirstQuote() const;
  /// With its quotes; 0 if no string begins here and ends on this line.
  std::size_t stringSize();
  std::string_view take(std::size_t size);

  std::string_view rest_;
  bool isAtStart_ = true;
  /// The end of a line on which a quote found no partner, so that it is searched only once.
  const char* unquotedUntil_ = nullptr;
};

} // namespace tilereach::text
