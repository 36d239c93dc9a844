// Every field of a scene's parts, with its name in JSON and its bounds. Checking, reading and writing a scene
// all go by these lists. `field` is called with the name, the member and, unless its type says all, how it is written.
#pragma once

#include "../scene.hpp"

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

/// A number for which null is `unlimited`.
template <class Form> struct Limit {
  Form form;
};

/// The names of an enum's values, in order.
using Names = std::span<const std::string_view>;

inline constexpr Hundredths aCost{1, limits::cost};
inline constexpr Hundredths anExtra{0, limits::cost};
inline constexpr Hundredths aHeight{-limits::height, limits::height};
inline constexpr Limit<Hundredths> aRise{{0, 2 * limits::height}};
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
  field("hides", terrain.hides);
  field("harm", terrain.harm, Whole{0, limits::harm});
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

void listFields(Is<Crossing> auto& crossing, auto& field) {
  field("kind", crossing.kind);
  field("from", crossing.from);
  field("to", crossing.to);
}

/// Of a `Unit` or `Traits`.
void listTraits(auto& holder, auto& field) {
  field("mp", holder.mp, anMp);
  field("attack", holder.attack);
  field("indirect", holder.indirect);
  field("skirmisher", holder.skirmisher);
  field("zoc", holder.zoc);
  field("passEnemies", holder.passEnemies);
  field("size", holder.size, Whole{1, limits::unitSize});
  field("climb", holder.climb, aRise);
  field("drop", holder.drop, aRise);
  field("climbCost", holder.climbCost, anExtra);
  field("vision", holder.vision, Limit<Whole>{{0, limits::vision}});
}

/// Calls `visit(own, other)` for each of the same traits.
void pairTraits(Unit& unit, const Traits& traits, auto visit) {
  visit(unit.mp, traits.mp);
  visit(unit.attack, traits.attack);
  visit(unit.indirect, traits.indirect);
  visit(unit.skirmisher, traits.skirmisher);
  visit(unit.zoc, traits.zoc);
  visit(unit.passEnemies, traits.passEnemies);
  visit(unit.size, traits.size);
  visit(unit.climb, traits.climb);
  visit(unit.drop, traits.drop);
  visit(unit.climbCost, traits.climbCost);
  visit(unit.vision, traits.vision);
}

void listFields(Is<Traits> auto& traits, auto& field) { listTraits(traits, field); }

void listFields(Is<Unit> auto& unit, auto& field) {
  listFields(unit.at, field);
  listTraits(unit, field);
  field("mpLeft", unit.mpLeft, anMp);
  field("moved", unit.moved);
  field("oddDiagonal", unit.oddDiagonal);
  field("id", unit.id);
  field("class", unit.className);
  field("team", unit.team);
}

void listFields(Is<Rules> auto& rules, auto& field) {
  field("zoc", rules.zoc, Names(zocNames));
  field("lastStep", rules.lastStep, Names(lastStepNames));
  field("diagonalCost", rules.diagonalCost, Hundredths{100, 200});
  field("cutCorners", rules.cutCorners);
  field("passAllies", rules.passAllies);
  field("passCost", rules.passCost, anExtra);
  field("secondDiagonal", rules.secondDiagonal, anExtra);
  field("attackNeedsMp", rules.attackNeedsMp);
  field("heightBlocksSight", rules.heightBlocksSight);
}

} // namespace tilereach
