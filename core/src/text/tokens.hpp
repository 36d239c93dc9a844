// Splits source code into brackets, punctuation, words and strings, and keeps its comments apart.
#pragma once

#include "text/source.hpp"

#include "text/characters.hpp"

#include <cstdint>
#include <deque>

namespace tilereach::text {

struct Token {
  enum class Kind : std::uint8_t {
    /// What lies before the first token and after the last.
    end,
    open,
    close,
    /// An operator or a semicolon.
    punctuation,
    /// A name, with any qualifiers, or a number, with any sign.
    word,
    string,
    /// A string in which a backslash is no escape.
    rawString,
    /// A line with one quote, at its start or its end.
    brokenString,
  };

  Kind kind = Kind::end;
  /// For a string, without the quotes.
  std::string_view text = {};
  bool startsLine = false;
  /// How many commas come just before it, up to 2.
  int commas = 0;

  bool isString() const { return kind == Kind::string || kind == Kind::rawString; }
  bool isValue() const { return kind == Kind::word || isString(); }
  /// Whether it is one of the brackets, operators or words in `list`, which has spaces between them.
  bool is(const char* list) const;
};

class Tokens {
public:
  /// Fails if brackets nest too deep, or there are more tokens than the largest maps need.
  std::optional<Error> read(const Source& source);

  /// An index out of range gives an `end` token.
  Token operator[](int index) const;
  int size() const { return static_cast<int>(packed_.size()); }

  /// In order, without their comment markers.
  const Texts& comments() const { return comments_; }

  /// The first comment that begins between two addresses; empty if there is none.
  std::string_view commentBetween(const char* begin, const char* end) const;

  /// The comment that follows a token on its line; empty if there is none.
  std::string_view commentAfter(int index) const;

private:
  /// A token in eight bytes, since there may be millions.
  struct Packed {
    std::uint32_t offset : 26;
    std::uint32_t kind : 3;
    std::uint32_t commas : 2;
    std::uint32_t startsLine : 1;
    std::uint32_t size;
  };

  std::string_view code_;
  std::deque<Packed> packed_;
  Texts comments_;
};

} // namespace tilereach::text
