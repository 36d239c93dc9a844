// Gathers rows into maps without knowing the language. Whatever the idiom, the same code stands between each row and
// the next: a comma, a "+", `map.add(`, `row[2] =`. Where that changes, the map ends.
#pragma once

#include "text/cut/rows.hpp"
#include "text/tokens.hpp"

#include <utility>

namespace tilereach::text {

/// A list or a string that may be a row.
struct Piece {
  /// Its tokens.
  int first = 0;
  int end = 0;
  /// A list's cells, or a string's lines.
  Texts parts = {};
  /// In cells or bytes.
  std::size_t size = 0;
  /// A typo, which matters only if this turns out to be in the map.
  const char* faultAt = nullptr;
  enum class Typo : std::uint8_t { unpartnered, emptyCell, computed } typo = Typo::unpartnered;
};

struct Run {
  std::vector<Piece> pieces;
  /// Whether nothing but commas and joining operators stands between them.
  bool isTight = true;

  /// Records the first typo.
  void blame(Rows& rows) const;
};

class Runs {
public:
  explicit Runs(const Tokens& tokens) : tokens_(tokens) {}

  /// Returns the run that this piece ended, or an empty one.
  Run add(Piece piece);
  Run end() { return std::exchange(run_, {}); }

private:
  /// A hash of the tokens between two pieces: `tight` if there are none, and `apart` if there are too many.
  std::uint32_t glueBetween(const Piece& before, const Piece& after) const;

  const Tokens& tokens_;
  Run run_;
  std::uint32_t glue_ = 0;
};

} // namespace tilereach::text
