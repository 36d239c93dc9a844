// Exact movement points and the limits that every input is held to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace tilereach {

/// Movement points (MP) or a cost, in hundredths: 1.5 MP is 150.
using Points = std::int32_t;

/// Whole MP as `Points`.
constexpr Points points(int whole) { return whole * 100; }

/// What it costs to enter a tile; empty if it is impassable.
using Cost = std::optional<Points>;

/// The shortest decimal form: 150 is "1.5" and 900 is "9".
std::string formatPoints(Points value);

namespace limits {
inline constexpr int side = 2048;
inline constexpr std::size_t textBytes = std::size_t{32} << 20;
inline constexpr int terrains = 4096;
inline constexpr int classes = 256;
inline constexpr int units = 2000;
inline constexpr int edgeKinds = 256;
inline constexpr int edges = 200'000;
inline constexpr int crossings = 64;
inline constexpr int teams = 256;
inline constexpr int unitSize = 8;
inline constexpr int weapons = 8;
inline constexpr int vision = 2 * side;
inline constexpr int harm = 9999;
/// Above or below 0.
inline constexpr Points height = points(9999);
inline constexpr Points cost = points(9999);
inline constexpr Points mp = points(10'000'000);
inline constexpr int attackDistance = 64;
inline constexpr int nesting = 64;
/// How long one query may work, unless the board is given another limit.
inline constexpr double seconds = 30;
} // namespace limits

} // namespace tilereach
