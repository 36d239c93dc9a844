// The rules that can change a range, as a set. A rule is applied only where its feature is in the set, and a fast
// solver takes only the features that it names. So a new rule goes to the general search until a solver claims it.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace tilereach {

enum class Feature : std::uint8_t {
  /// Other units shut their tiles.
  blockers,
  passCost,
  zonesStop,
  zonesForbid,
  zonesSlide,
  anyLeft,
  dearDiagonals,
  guardedCorners,
  secondDiagonal,
  terrainStops,
  heightLimits,
  climbCost,
  largeBody,
  /// The board has some. The three after this say what they do to the unit, beyond their prices.
  edges,
  walls,
  edgesStop,
  passages,
  /// For a lesson: a step pays for the tile it leaves.
  tollOnTileLeft,
  /// For a reason: every step costs 0.01.
  tokenToll,
};

class Features {
public:
  constexpr Features() = default;
  constexpr Features(std::initializer_list<Feature> features) {
    for (const Feature feature : features) add(feature);
  }

  constexpr void add(Feature feature, bool isWanted = true) { bits_ |= isWanted ? bitOf(feature) : 0; }
  constexpr bool has(Feature feature) const { return (bits_ & bitOf(feature)) != 0; }
  constexpr bool hasAnyOf(Features others) const { return (bits_ & others.bits_) != 0; }
  constexpr bool covers(Features others) const { return (others.bits_ & ~bits_) == 0; }
  constexpr bool operator==(const Features&) const = default;
  constexpr Features operator+(Features others) const { return Features(bits_ | others.bits_); }
  constexpr Features operator&(Features others) const { return Features(bits_ & others.bits_); }
  constexpr Features operator-(Features others) const { return Features(bits_ & ~others.bits_); }

private:
  constexpr explicit Features(std::uint32_t bits) : bits_(bits) {}
  static constexpr std::uint32_t bitOf(Feature feature) { return std::uint32_t{1} << static_cast<int>(feature); }

  std::uint32_t bits_ = 0;
};

inline constexpr Features zoneRules{Feature::zonesStop, Feature::zonesForbid, Feature::zonesSlide};

/// The rules by which a step leaves 0 MP, whatever its price.
inline constexpr Features emptyingRules{Feature::zonesStop, Feature::zonesSlide, Feature::terrainStops,
                                        Feature::edgesStop, Feature::anyLeft};

/// The rules that speak of a turn's MP or of its end, and not of a step's price.
inline constexpr Features turnRules = emptyingRules + Features{Feature::secondDiagonal};

/// All that other units do to a mover.
inline constexpr Features crowdRules = zoneRules + Features{Feature::blockers, Feature::passCost};

} // namespace tilereach
