// Splits a sequence of literals into runs, by the code between them.
#include "text/find/runs.hpp"

#include "scene/messages.hpp"
#include "text/keys.hpp"

namespace tilereach::text {
namespace {

constexpr std::uint32_t emptyGap = 0;
constexpr std::uint32_t longGap = 1;
constexpr int longestGap = 24;

} // namespace

void Run::reportTypo(CellRows& rows) const {
  for (const RowLiteral& literal : literals) {
    if (!literal.typoAt) continue;
    return rows.fail(literal.typoAt, literal.typo == RowLiteral::Typo::emptyCell ? emptyCell()
                                     : literal.typo == RowLiteral::Typo::computed
                                         ? notANumber({literal.typoAt, 1})
                                         : failure("text.unclosed", "This bracket or quote has no partner."));
  }
}

std::uint32_t RunBuilder::gapBetween(const RowLiteral& before, const RowLiteral& after) const {
  if (after.first - before.end > longestGap) return longGap;
  std::uint32_t hash = emptyGap;
  int lines = 0;
  for (int index = before.end; index < after.first; ++index) {
    const Token token = tokens_[index];
    lines += int{token.startsLine};
    if (token.is("+ . \\ &") || (token.isString() && hasOnly(token.text, "\\rn"))) continue;
    hash = hash * 31 + 2;
    // Digits and one-letter names are left out of the hash, since they differ from row to row.
    if (token.kind == Token::Kind::word && token.text.size() == 1) continue;
    for (const char c : token.text.substr(0, 64)) hash = isDigit(c) ? hash : hash * 31 + static_cast<unsigned char>(c);
  }
  return lines > 1 ? longGap : hash;
}

Run RunBuilder::add(RowLiteral literal) {
  Run ended;
  std::vector<RowLiteral>& literals = run_.literals;
  const std::uint32_t gap = literals.empty() ? longGap : gapBetween(literals.back(), literal);
  if (gap == longGap) {
    ended = end();
  } else if (literals.size() > 1 && gap != gap_) {
    // Any two literals start a run, even unrelated ones, so the last one may really begin the next run.
    const bool isFirstOfNext =
        !run_.isPlainList && (gap == emptyGap || (literals.size() == 2 && literals[0].size != literals[1].size));
    ended = end();
    if (isFirstOfNext) {
      literals.push_back(std::move(ended.literals.back()));
      ended.literals.pop_back();
    }
  }
  gap_ = gap;
  run_.isPlainList = literals.empty() || gap == emptyGap;
  // One row more than a map can have is enough to refuse it.
  if (literals.size() <= limits::side) {
    literals.push_back(std::move(literal));
  } else {
    literals.back().end = literal.end;
  }
  return ended;
}

} // namespace tilereach::text
