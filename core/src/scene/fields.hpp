// Every field of a scene's parts, with its name in JSON and its bounds. Checking a scene and reading one both go
// by these lists. `field` is called with the name, the member and, unless its type says all, how it is written.
#pragma once

#include <tilereach/scene.hpp>

#include <array>
#include <concepts>
#include <span>

namespace tilereach {

/// A number with two decimals. For a `Cost`, null is impassable.
struct Hundredths {
  Points least = 0;
  Points most = 0;
};

struct Whole {
  int least = 0;
  int most = 0;
};

/// The names of an enum's values, in order.
using Names = std::span<const std::string_view>;

inline constexpr Hundredths aCost{1, limits::cost};
inline constexpr Hundredths anExtra{0, limits::cost};
inline constexpr Hundredths aHeight{-limits::height, limits::height};
inline constexpr Hundredths aRise{0, 2 * limits::height};
inline constexpr Hundredths anMp{0, limits::mp};

inline constexpr auto gridNames =
    std::to_array<std::string_view>({"square", "square8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"});
inline constexpr auto zocNames = std::to_array<std::string_view>({"none", "stop", "forbid", "slide"});
inline constexpr auto lastStepNames = std::to_array<std::string_view>({"pay", "anyLeft"});

/// `Type`, const or not.
template <class Part, class Type>
concept Is = std::same_as<const Part, const Type>;

void listFields(Is<Tile> auto& tile, auto& field) {
  field("x", tile.x);
  field("y", tile.y);
}

void listFields(Is<Terrain> auto& terrain, auto& field) {
  field("cost", terrain.cost, aCost);
  field("stops", terrain.stops);
  field("passOnly", terrain.passOnly);
  field("opaque", terrain.opaque);
}

void listFields(Is<EdgeKind> auto& kind, auto& field) {
  field("cost", kind.effect.cost, aCost);
  field("extra", kind.effect.extra, anExtra);
  field("stops", kind.effect.stops);
  field("opaque", kind.opaque);
}

void listFields(Is<Edge> auto& edge, auto& field) {
  field("kind", edge.kind);
  field("from", edge.from);
  field("to", edge.to);
  field("oneWay", edge.oneWay);
}

void listFields(Is<Unit> auto& unit, auto& field) {
  listFields(unit.at, field);
  field("mp", unit.mp, anMp);
  field("mpLeft", unit.mpLeft, anMp);
  field("class", unit.className);
  field("team", unit.team);
  field("attack", unit.attack);
  field("indirect", unit.indirect);
  field("skirmisher", unit.skirmisher);
  field("zoc", unit.zoc);
  field("passEnemies", unit.passEnemies);
  field("size", unit.size, Whole{1, limits::unitSize});
  field("climb", unit.climb, aRise);
  field("drop", unit.drop, aRise);
  field("climbCost", unit.climbCost, anExtra);
}

void listFields(Is<Rules> auto& rules, auto& field) {
  field("zoc", rules.zoc, Names(zocNames));
  field("lastStep", rules.lastStep, Names(lastStepNames));
  field("diagonalCost", rules.diagonalCost, Hundredths{100, 200});
  field("cutCorners", rules.cutCorners);
  field("passAllies", rules.passAllies);
  field("passCost", rules.passCost, anExtra);
  field("secondDiagonal", rules.secondDiagonal, anExtra);
}

} // namespace tilereach
