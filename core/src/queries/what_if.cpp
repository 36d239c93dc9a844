// The calls that take a what-if. One that changes traits is asked of a board on which the unit has them.
#include "queries/range.hpp"

#include <tilereach/detail/fields.hpp>

namespace tilereach {
namespace {

Result<Board> withTraits(const Board& board, int unit, const Traits& traits, std::optional<Tile> at) {
  if (!board.data().army.has(unit)) return queryError(board, unit, {});
  Unit fields = board.data().army.ownFields(unit);
  fields.at = at.value_or(fields.at);
  if (traits.mp) fields.mpLeft = {};
  pairTraits(fields, traits, [](auto& own, const auto& other) {
    if (other) own = other;
  });
  return withUnit(board, unit, fields, "whatIf");
}

/// Returns `ask(board, start)`.
template <class Ask> auto asIf(const Board& board, int unit, const WhatIf& whatIf, Ask ask) {
  using Answer = decltype(ask(board, Start{}));
  if (!whatIf.traits) [[likely]]
    return ask(board, Start{whatIf.at, whatIf.mp});
  const Result<Board> changed = withTraits(board, unit, *whatIf.traits, whatIf.at);
  if (!changed) return Answer(changed.error());
  return ask(*changed, Start{.mp = whatIf.mp});
}

} // namespace

std::optional<Error> findRangeInto(Range& range, const Board& board, int unit, const WhatIf& whatIf) {
  return asIf(board, unit, whatIf, [&](const Board& on, Start start) { return solveInto(range, on, unit, start); });
}

Result<Range> findRange(const Board& board, int unit, const WhatIf& whatIf) {
  return asIf(board, unit, whatIf, [&](const Board& on, Start start) { return solveRange(on, unit, start); });
}

Result<Walk> walk(const Board& board, int unit, std::span<const Tile> path, const WhatIf& whatIf) {
  return asIf(board, unit, whatIf, [&](const Board& on, Start start) { return walkFrom(on, unit, path, start); });
}

} // namespace tilereach
