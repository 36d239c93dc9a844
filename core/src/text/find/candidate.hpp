// The parts of a text that could be a map. Each finder adds all that it sees, and `findMaps` weighs them.
#pragma once

#include "text/cut/rows.hpp"
#include "text/tokens.hpp"

#include <list>

namespace tilereach::text {

/// Room for the most rows, and for the empty ones that a spreadsheet adds.
inline constexpr std::size_t mostLines = 100'000;

struct Candidate {
  /// The part of the clean text that holds it.
  std::string_view span;
  Rows rows;
  /// The variable or field that it is given to, if any.
  std::string_view variable = {};
  /// What to offer it as; may be empty.
  std::string_view name = {};
  /// From 0 to 1, how much it looks like a map. A finder lowers it for a doubtful form.
  double score = 1;
};

class Candidates {
public:
  explicit Candidates(const Reading& asked) : asked_(asked) {}

  Rows newRows() const { return Rows(asked_); }
  const Reading& asked() const { return asked_; }

  /// Whether one of about this many tiles is worth cutting. A long program has countless small lists, so room for
  /// those runs out first.
  bool hasRoomFor(std::size_t tiles) { return tiles < 25 ? ++smallTried_ <= 500 : ++largeTried_ <= 5000; }

  /// Finishes its rows and scores it. It is kept if it could be a map at all.
  void add(Candidate candidate);

  /// The same for one that the tokens from `first` up to `end` hold, which also gives it its names.
  void add(const Tokens& tokens, int first, int end, Rows rows, double score = 1);

  /// A list, so that pointers to them last.
  std::list<Candidate> all;

private:
  const Reading& asked_;
  int smallTried_ = 0;
  int largeTried_ = 0;
};

/// Nested lists, rows that statements add one by one, and flat lists.
void findLists(const Tokens& tokens, Source& source, Candidates& found);

/// Runs of strings, and strings of several lines.
void findStrings(const Tokens& tokens, Source& source, Candidates& found);

/// Runs of lines that look like rows, outside the spans in `taken`, which are in order.
void findBlocks(std::string_view text, const Texts& taken, Candidates& found);

/// The word or string that the value at token `index` is given to, as in `name = new int[] {` or `"name": [`.
std::string_view variableOf(const Tokens& tokens, int index);

} // namespace tilereach::text
