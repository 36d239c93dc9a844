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
          dice.chance(20) ? LastStep::anyLeft : LastStep::pay,
          dice.oneOf<int>({100, 100, 100, 141, 150, 200}),
          dice.chance(50),
          dice.chance(75),
          0,
          0,
          dice.chance(20)};
}

Attack randomAttack(Dice& dice) {
  Attack attack;
  for (int count = dice.oneOf<int>({1, 1, 1, 2, 3}); count > 0; --count) {
    const int nearest = dice.between(0, count == 1 ? 3 : 6);
    attack.weapons.push_back({nearest, nearest + dice.oneOf<int>({0, 0, 1, 2, 9})});
  }
  return attack;
}

/// Sets a trait so often, and then to true so often.
void setFlag(Dice& dice, std::optional<bool>& trait, int percentSet, int percentTrue) {
  if (dice.chance(percentSet)) trait = dice.chance(percentTrue);
}

Traits randomTraits(Dice& dice, Points step) {
  Traits traits{.mp = randomMp(dice, step)};
  if (dice.chance(70)) traits.attack = randomAttack(dice);
  for (std::optional<bool>* flag : {&traits.indirect, &traits.skirmisher, &traits.zoc}) setFlag(dice, *flag, 40, 50);
  if (dice.chance(70)) traits.vision = dice.between(0, 5);
  return traits;
}

Unit randomUnit(Dice& dice, const Grid& grid, Points step) {
  const auto coordinate = [&](int size) {
    return dice.chance(25) ? dice.oneOf<int>({0, size - 1}) : dice.between(0, size - 1);
  };
  Unit unit{{coordinate(grid.width), coordinate(grid.height)}, randomMp(dice, step)};
  if (dice.chance(25)) unit.mpLeft = randomMp(dice, step);
  if (dice.chance(30)) unit.className = "other";
  unit.team = dice.between(0, 2);
  if (unit.className && dice.chance(50)) unit.mp = {};
  if (dice.chance(unit.className ? 40 : 90)) unit.attack = dice.chance(10) ? Attack{} : randomAttack(dice);
  setFlag(dice, unit.indirect, 30, 50);
  setFlag(dice, unit.skirmisher, 30, 50);
  setFlag(dice, unit.zoc, 30, 50);
  if (dice.chance(70)) unit.vision = dice.oneOf<int>({0, 1, 2, 3, 5, unlimited});
  unit.moved = dice.chance(25);
  unit.oddDiagonal = dice.chance(30);
  return unit;
}

void addEdgeKinds(Scene& scene) {
  scene.edgeKinds = {{"wall", barred, true},     {"rail", barred},
                     {"river", {.stops = true}}, {"curtain", {.extra = 150}, true},
                     {"road", {.cost = 50}},     {"gate", {.cost = 100, .extra = 100}}};
  scene.classes[0].edges = {{"river"}, {"wall", {.extra = 100}}, {"gate", barred}};
}

void addCrossings(Dice& dice, Scene& scene) {
  const auto someKeys = [&] {
    std::vector<std::string> keys{"absent"};
    for (int count = dice.between(1, 4); count > 0; --count) keys.push_back(scene.terrain[dice.between(0, 7)].key);
    return keys;
  };
  for (int count = dice.between(1, 4); count > 0; --count)
    scene.crossings.push_back({dice.oneOf(scene.edgeKinds).name, someKeys(), someKeys()});
}

void addHarm(Dice& dice, Scene& scene) {
  for (int count = dice.between(1, 4); count > 0; --count)
    scene.terrain[dice.between(0, 7)].harm = dice.oneOf<int>({1, 1, 2, 5, limits::harm});
}

void addEdges(Dice& dice, Scene& scene) {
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
  const auto setLimits = [&](auto& holder) {
    if (dice.chance(70)) holder.climb = dice.oneOf<Points>({0, 100, 200, unlimited});
    if (dice.chance(70)) holder.drop = dice.oneOf<Points>({100, 300, unlimited});
    if (dice.chance(70)) holder.climbCost = dice.oneOf<Points>({0, 25, 100, limits::cost});
  };
  setLimits(scene.classes[0].traits);
  for (Unit& unit : scene.units) setLimits(unit);
  scene.rules.heightBlocksSight = dice.chance(50);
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
  scene.classes.push_back({.name = "other", .traits = randomTraits(dice, costs[0].value_or(1))});
  // Sides are only labels, so a team may also leave its own to another.
  if (dice.chance(40)) scene.teams = {{2, dice.between(0, 1)}, {0, dice.oneOf<std::optional<int>>({{}, {}, 2, 300})}};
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
  for (bool Terrain::* const trait : {&Terrain::stops, &Terrain::passOnly, &Terrain::opaque, &Terrain::hides}) {
    if (dice.chance(35)) scene.terrain[dice.between(0, 7)].*trait = true;
  }
  if (dice.chance(40)) addHarm(dice, scene);
  for (int own = dice.between(-2, 3); own > 0; --own) {
    scene.classes[0].terrain.push_back({.key = scene.terrain[2 * own].key,
                                        .cost = {},
                                        .stops = dice.chance(25),
                                        .passOnly = dice.chance(25),
                                        .harm = dice.between(0, 1)});
  }
  if (dice.chance(60)) {
    addEdgeKinds(scene);
    if (dice.chance(75)) addEdges(dice, scene);
    if (dice.chance(50)) addCrossings(dice, scene);
  }
  if (dice.chance(40)) addHeights(dice, scene);
  const bool hasLargeUnits = dice.chance(40);
  Traits& ofClass = scene.classes[0].traits;
  setFlag(dice, ofClass.passEnemies, 50, 50);
  if (hasLargeUnits) ofClass.size = 2;
  if (!Board::create(scene)) ofClass.size = {};
  for (Unit& unit : scene.units) {
    setFlag(dice, unit.passEnemies, 50, 50);
    if (!hasLargeUnits || dice.chance(20)) continue;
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
