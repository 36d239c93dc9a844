#include "scenes.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

using namespace tilereach;

namespace {

/// Scales, and costs on either side of what a byte holds.
std::vector<Cost> randomCosts(Dice& dice) {
  return dice.oneOf<std::vector<Cost>>({{100, 100, 100, 200, 300, 900, {}},
                                        {100, 100, 100, 100, 100, {}},
                                        {100},
                                        {50, 100, 150, 250, {}},
                                        {10, 30, 100, 100, {}},
                                        {100, 101, 133, 200, {}},
                                        {200, 400, 600},
                                        {600, 700, 1000, 25300, 25400},
                                        {100, 100, 25400, 25500, 25600, 25700},
                                        {1, 1, 2, limits::cost}});
}

Points randomMp(Dice& dice, Points unit) {
  const int steps = dice.chance(50) ? dice.between(0, 10)
                                    : dice.oneOf<int>({7, 8, 15, 16, 17, 23, 24, 31, 32, 39, 40, 46, 47, 48, 63, 64});
  if (dice.chance(12)) return dice.oneOf<Points>({25300, 25400, 25500, 25600, 25700, 51200, 254, 255, limits::mp});
  return steps * unit + (dice.chance(20) ? dice.oneOf<Points>({1, 25, 50, 99}) : 0);
}

Rules randomRules(Dice& dice) {
  return {dice.oneOf<ZocRule>({ZocRule::none, ZocRule::stop, ZocRule::stop, ZocRule::forbid}),
          dice.chance(20) ? LastStep::anyLeft : LastStep::pay, dice.oneOf<int>({100, 100, 100, 141, 150, 200}),
          dice.chance(50), dice.chance(75)};
}

Unit randomUnit(Dice& dice, const Grid& grid, Points step) {
  const auto coordinate = [&](int size) {
    return dice.chance(25) ? dice.oneOf<int>({0, size - 1}) : dice.between(0, size - 1);
  };
  Unit unit{{coordinate(grid.width), coordinate(grid.height)}, randomMp(dice, step)};
  if (dice.chance(25)) unit.mpLeft = randomMp(dice, step);
  if (dice.chance(30)) unit.className = "other";
  unit.team = dice.between(0, 2);
  const int nearest = dice.between(0, 3);
  if (dice.chance(80)) unit.attack = {nearest, nearest + dice.oneOf<int>({0, 0, 1, 2, 9})};
  unit.indirect = dice.chance(15);
  unit.skirmisher = dice.chance(15);
  unit.zoc = dice.chance(85);
  return unit;
}

void addEdges(Dice& dice, Scene& scene) {
  scene.edgeKinds = {{"wall", barred, true},     {"rail", barred},
                     {"river", {.stops = true}}, {"curtain", {.extra = 150}, true},
                     {"road", {.cost = 50}},     {"gate", {.cost = 100, .extra = 100}}};
  scene.classes[0].edges = {{"river"}, {"wall", {.extra = 100}}, {"gate", barred}};
  const Grid& grid = scene.grid;
  const int passageChance = dice.oneOf<int>({0, 10});
  for (int count = dice.between(1, std::min(grid.width * grid.height, 60)); count > 0; --count) {
    const Tile from = anyTile(dice, grid);
    const auto directions = grid.directions(from);
    const Tile to = dice.chance(passageChance)
                        ? anyTile(dice, grid)
                        : from + directions[dice.between(0, static_cast<int>(directions.size()) - 1)];
    const Edge edge{dice.oneOf(scene.edgeKinds).name, from, to, dice.chance(30)};
    const auto clashes = [&](const Edge& other) {
      return (other.from == from && other.to == to) ||
             (other.from == to && other.to == from && !(other.oneWay && edge.oneWay));
    };
    if (grid.contains(to) && to != from && std::ranges::none_of(scene.edges, clashes)) scene.edges.push_back(edge);
  }
}

void addHeights(Dice& dice, Scene& scene) {
  scene.heights.resize(scene.tiles.size());
  for (Points& height : scene.heights) height = dice.oneOf<Points>({0, 0, 0, 100, 100, 150, -33, 400});
  for (Unit& unit : scene.units) {
    if (dice.chance(70)) unit.climb = dice.oneOf<Points>({0, 100, 200});
    if (dice.chance(70)) unit.drop = dice.oneOf<Points>({100, 300});
    unit.climbCost = dice.oneOf<Points>({0, 0, 25, 100, limits::cost});
  }
}

} // namespace

Tile anyTile(Dice& dice, const Grid& grid) {
  return {dice.between(0, grid.width - 1), dice.between(0, grid.height - 1)};
}

Scene randomScene(Dice& dice, int mostSide, int mostUnits) {
  Scene scene{
      {static_cast<GridKind>(dice.between(0, 5)), dice.between(1, mostSide), dice.between(1, mostSide)}, {}, {}};
  const std::vector<Cost> costs = randomCosts(dice);
  // Counts on either side of what one shuffle, eight shuffles and a byte can index.
  const int terrains = dice.chance(70) ? 8 : dice.oneOf<int>({15, 16, 17, 127, 128, 255, 256, 300});
  scene.classes.push_back({"other", {}});
  for (int index = 0; index < terrains; ++index) {
    scene.terrain.push_back({"t" + std::to_string(index), costs[index % costs.size()]});
    if (index < 4) scene.classes[0].costs.push_back({scene.terrain.back().key, dice.oneOf(costs)});
  }
  for (int index = 0; index < scene.grid.width * scene.grid.height; ++index) {
    scene.tiles.push_back(static_cast<std::uint16_t>(dice.between(0, terrains - 1)));
  }
  scene.rules = randomRules(dice);
  for (int count = dice.between(1, mostUnits); count > 0; --count) {
    const Unit unit = randomUnit(dice, scene.grid, costs[0].value_or(1));
    if (std::ranges::none_of(scene.units, [&](const Unit& other) { return other.at == unit.at; }))
      scene.units.push_back(unit);
  }
  return scene;
}

Scene mixedScene(Dice& dice, int mostSide, int mostUnits) {
  Scene scene = randomScene(dice, mostSide, mostUnits);
  if (dice.chance(40)) scene.rules.passCost = dice.oneOf<Points>({1, 100, 250});
  if (dice.chance(25)) scene.rules.zoc = ZocRule::slide;
  if (dice.chance(30)) scene.grid.kind = GridKind::square8;
  if (dice.chance(50)) scene.rules.secondDiagonal = dice.oneOf<Points>({1, 100, 250});
  for (bool Terrain::* const trait : {&Terrain::stops, &Terrain::passOnly, &Terrain::opaque}) {
    if (dice.chance(35)) scene.terrain[dice.between(0, 7)].*trait = true;
  }
  if (dice.chance(50)) addEdges(dice, scene);
  if (dice.chance(40)) addHeights(dice, scene);
  const bool hasLargeUnits = dice.chance(40);
  for (Unit& unit : scene.units) {
    unit.passEnemies = dice.chance(25);
    if (!hasLargeUnits) continue;
    unit.size = dice.oneOf<int>({1, 2, 2, 2, 3});
    if (!Board::create(scene)) unit.size = 1;
  }
  return scene;
}

Scene openGround(Grid grid, Tile at, Points mp) {
  return {grid,
          std::vector<std::uint16_t>(static_cast<std::size_t>(grid.width) * grid.height),
          {{"1", 100}, {"#", {}}},
          {},
          {{at, mp}}};
}

std::string readData(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(TEST_DATA "/" + name).rdbuf();
  return text.str();
}
