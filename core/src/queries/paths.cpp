// Paths within one turn: finding one, and following one.
#include "queries/paths.hpp"

namespace tilereach {
namespace {

/// On four-way squares with no rule in play, the way comes from the highest neighbour, and finding that takes no branch
/// that could be mispredicted. Ties fall as in `PathTracer`.
Path traceByHighestNeighbour(const Levels& levels, Tile start, Tile end) {
  const Box box = levels.box;
  const std::ptrdiff_t stride = levels.stride;
  const std::array<std::ptrdiff_t, 4> offsets{-stride, stride, -1, 1};
  const std::uint8_t* here = &levels.bytes[levels.indexOf(end)];
  // Each step takes at least one level.
  Path path(std::size_t{1} + (levels.bytes[levels.indexOf(start)] - *here));
  auto first = path.end();
  for (int side = -1; end != start;) {
    *--first = end;
    const auto rankOf = [&](int way, bool isInside) {
      return (isInside ? here[offsets[way]] << 3 : 0) | int{way == side} << 2 | (3 - way);
    };
    const int best = std::max(std::max(rankOf(0, end.y > box.y), rankOf(1, end.y < box.y + box.height - 1)),
                              std::max(rankOf(2, end.x > box.x), rankOf(3, end.x < box.x + box.width - 1)));
    side = 3 - (best & 3);
    here += offsets[side];
    end = end + detail::square[side];
  }
  *--first = start;
  path.erase(path.begin(), first);
  return path;
}

} // namespace

Path pathIn(const Levels& levels, std::span<const std::int32_t> phaseLevels, const Movement& movement, Tile start,
            Tile end) {
  if (levels.inBytes && movement.grid().kind == GridKind::square && RuleSet{Rule::blockers}.covers(movement.ruleSet()))
    return traceByHighestNeighbour(levels, start, end);
  const Box box = levels.box;
  const int phases = movement.phases();
  const auto mpIn = [&](const State& state) {
    if (phases == 1 || !box.contains(state.tile)) return levels.leftOn(state.tile);
    return levels.mpOf(phaseLevels[((state.tile.y - box.y) * box.width + state.tile.x - box.x) * phases + state.phase]);
  };
  PathTracer way(movement, end);
  // Only the deliberately wrong table of a lesson can lead nowhere.
  return way.extend(mpIn, [start](Tile tile) { return tile == start; }) ? way.finish() : Path();
}

Path Range::pathTo(Tile target) const {
  return remaining(target) ? pathIn(levels_, phaseLevels_, Movement(*this), start_, target) : Path();
}

Walk follow(const Movement& movement, std::span<const Tile> path, Points mp) {
  Walk done{.tilesReached = 1, .mpLeft = mp};
  const auto stoppedBy = [&done](Obstacle obstacle) {
    done.obstacle = obstacle;
    return done;
  };
  State state = movement.stateOn(path.front());
  Obstacle halt = Obstacle::none;
  for (const Tile to : path.subspan(1)) {
    if (!movement.grid().contains(to)) return stoppedBy(Obstacle::offMap);
    const std::optional<Step> step = movement.stepBetween(state, to);
    if (!step) return stoppedBy(Obstacle::notAdjacent);
    const StepCost cost = movement.costOf(*step);
    if (!cost.isLegal()) return stoppedBy(cost.obstacle);
    const std::int64_t left = movement.leftAfter(cost, done.mpLeft);
    if (left < 0) return stoppedBy(halt == Obstacle::none ? Obstacle::shortOfMp : halt);
    done.cost = static_cast<Points>(std::min<std::int64_t>(done.cost + cost.price, INT32_MAX));
    done.mpLeft = static_cast<Points>(left);
    ++done.tilesReached;
    state = step->to;
    halt = cost.halt;
  }
  return done;
}

} // namespace tilereach
