// Builds errors and notices from English wording with {named} gaps.
#pragma once

#include "support/deadline.hpp"

#include <tilereach/points.hpp>
#include <tilereach/result.hpp>

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace tilereach {

/// What fills one gap. It owns nothing, which keeps the code at each call small.
struct Fact {
  Fact(const char* name, std::string_view text) : name(name), text(text) {}
  Fact(const char* name, std::int64_t whole) : name(name), hundredths(whole * 100), isNumber(true) {}

  static Fact ofPoints(const char* name, Points value) {
    Fact fact(name, 0);
    fact.hundredths = value;
    return fact;
  }

  const char* name;
  std::string_view text;
  std::int64_t hundredths = 0;
  bool isNumber = false;
};

Notice notice(const char* code, std::string_view wording, std::initializer_list<Fact> facts = {});
Error failure(const char* code, std::string_view wording, std::initializer_list<Fact> facts = {});

/// A scene can have at most so many of `what`.
Error tooMany(const char* code, int most, std::string_view what);
Error tooManyTiles();
Error tooManyTerrains();
Error tooManyUnits();

/// Why work was ended early.
Error errorOf(const Deadline& deadline);

/// `field` must be from `least` to `most`, both in hundredths.
Error outOfRange(std::string_view field, Points least, Points most);

/// The start of a user's text, short enough to quote in a message.
std::string excerpt(std::string_view text);

} // namespace tilereach
