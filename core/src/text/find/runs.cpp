#include "text/find/runs.hpp"

#include "scene/messages.hpp"
#include "text/keys.hpp"

namespace tilereach::text {
namespace {

constexpr std::uint32_t tight = 0;
constexpr std::uint32_t apart = 1;
constexpr int longestGlue = 24;

} // namespace

void Run::blame(Rows& rows) const {
  for (const Piece& piece : pieces) {
    if (!piece.faultAt) continue;
    return rows.fail(piece.faultAt, piece.typo == Piece::Typo::emptyCell ? emptyCell()
                                    : piece.typo == Piece::Typo::computed
                                        ? notANumber({piece.faultAt, 1})
                                        : failure("text.unclosed", "This bracket or quote has no partner."));
  }
}

std::uint32_t Runs::glueBetween(const Piece& before, const Piece& after) const {
  if (after.first - before.end > longestGlue) return apart;
  std::uint32_t hash = tight;
  int lines = 0;
  for (int index = before.end; index < after.first; ++index) {
    const Token token = tokens_[index];
    lines += int{token.startsLine};
    if (token.is("+ . \\ &") || (token.isString() && hasOnly(token.text, "\\rn"))) continue;
    hash = hash * 31 + 2;
    // Numbers and one-letter names are what tells one row's statement from the next.
    if (token.kind == Token::Kind::word && token.text.size() == 1) continue;
    for (const char c : token.text.substr(0, 64)) hash = isDigit(c) ? hash : hash * 31 + static_cast<unsigned char>(c);
  }
  return lines > 1 ? apart : hash;
}

Run Runs::add(Piece piece) {
  Run ended;
  std::vector<Piece>& pieces = run_.pieces;
  const std::uint32_t glue = pieces.empty() ? apart : glueBetween(pieces.back(), piece);
  if (glue == apart) {
    ended = end();
  } else if (pieces.size() > 1 && glue != glue_) {
    // Two pieces are glued somehow, whatever they are, so the second may be the first of the next run.
    const bool isFirstOfNext =
        !run_.isTight && (glue == tight || (pieces.size() == 2 && pieces[0].size != pieces[1].size));
    ended = end();
    if (isFirstOfNext) {
      pieces.push_back(std::move(ended.pieces.back()));
      ended.pieces.pop_back();
    }
  }
  glue_ = glue;
  run_.isTight = pieces.empty() || glue == tight;
  // One row more than a map can have is enough to refuse it.
  if (pieces.size() <= limits::side) {
    pieces.push_back(std::move(piece));
  } else {
    pieces.back().end = piece.end;
  }
  return ended;
}

} // namespace tilereach::text
