// Scenes for tests: drawn by hand, or at random from a seed.
#pragma once

#include <tilereach/tilereach.hpp>

#include <random>
#include <stdexcept>
#include <string>
#include <vector>

/// The value of a result that has to be one.
template <class T> T must(tilereach::Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return *std::move(result);
}

/// Draws the same numbers with every standard library, which the distributions of <random> do not.
class Dice {
public:
  explicit Dice(int seed) : engine_(seed) {}

  int between(int least, int most) {
    return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
  }
  bool chance(int percent) { return between(1, 100) <= percent; }
  template <class T> T oneOf(const std::vector<T>& choices) {
    return choices[between(0, static_cast<int>(choices.size()) - 1)];
  }

private:
  std::mt19937 engine_;
};

tilereach::Tile anyTile(Dice& dice, const tilereach::Grid& grid);

/// Any grid, the rules that fast solvers are built for and some more, and up to `mostUnits` units of three teams, often
/// at the map's edge.
tilereach::Scene randomScene(Dice& dice, int mostSide, int mostUnits);

/// The same, with a random half of all the other rules on top.
tilereach::Scene mixedScene(Dice& dice, int mostSide, int mostUnits);

/// Ground of cost 1 with one unit.
tilereach::Scene openGround(tilereach::Grid grid, tilereach::Tile at, tilereach::Points mp);

/// A file under tests/data.
std::string readData(const std::string& name);
