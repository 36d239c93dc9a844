// Groups rows into maps without knowing the language. The same code stands between each row and the next, such as a
// comma, a "+", `map.add(` or `row[2] =`. Where that code changes, the map ends.
#pragma once

#include "text/cut/rows.hpp"
#include "text/tokens.hpp"

#include <utility>

namespace tilereach::text {

/// A list or a string that may be a row.
struct RowLiteral {
  /// Its tokens.
  int first = 0;
  int end = 0;
  /// A list's cells, or a string's lines.
  Texts parts = {};
  /// In cells or bytes.
  std::size_t size = 0;
  /// A typo, which matters only if this turns out to be in the map.
  const char* typoAt = nullptr;
  enum class Typo : std::uint8_t { unclosed, emptyCell, computed } typo = Typo::unclosed;
};

struct Run {
  std::vector<RowLiteral> literals;
  /// Whether nothing but commas and joining operators stands between them.
  bool isPlainList = true;

  void reportTypo(CellRows& rows) const;
};

class RunBuilder {
public:
  explicit RunBuilder(const Tokens& tokens) : tokens_(tokens) {}

  /// Adds a literal. If it starts a new run, returns the finished one; else an empty run.
  Run add(RowLiteral literal);
  Run end() { return std::exchange(run_, {}); }

private:
  /// A hash of the tokens between two literals: `emptyGap` if there are none, and `longGap` if there are too many.
  std::uint32_t gapBetween(const RowLiteral& before, const RowLiteral& after) const;

  const Tokens& tokens_;
  Run run_;
  std::uint32_t gap_ = 0;
};

} // namespace tilereach::text
