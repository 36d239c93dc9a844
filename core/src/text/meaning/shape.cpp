// Guesses walls and floor from where each symbol lies. A "ring" is a wall that runs round the map.
#include "text/meaning/shape.hpp"

#include <algorithm>
#include <array>

namespace tilereach::text {
namespace {

/// What people draw floors and walls with.
constexpr const char* usualFloors = ". _ · ・ □ ⬜ ◻ ◽ ░ false False";
constexpr const char* usualWalls = "X x W w * % + | - ⬛ ◼ ◾ ■ ▒ true True";
/// Letters for grass, floor and plain, which may lie along the border without being walls.
constexpr const char* usualGrounds = "g G f F p P , o O";

bool isFloorLike(const Symbol& symbol) {
  if (symbol.isDecided()) return !symbol.isWall() && (symbol.statedCost || symbol.category == Category::floor);
  return symbol.key == " " || symbol.isZero() || isListed(symbol.key, usualFloors);
}

class ShapeReader {
public:
  ShapeReader(SymbolMap& map, const ShapeHints& hints) : map_(map), hints_(hints), onBorder_(map.symbols.size()) {
    const auto [kind, width, height] = map.grid;
    for (int y = 0; y < height; ++y) {
      const int step = y == 0 || y + 1 == height ? 1 : std::max(width - 1, 1);
      for (int x = 0; x < width; x += step, ++border_) ++onBorder_[map.tiles[y * width + x]];
    }
    inside_ = width * height - border_;
    for (int index = 0; index < kinds(); ++index) floorInside_ += isFloorLike(at(index)) ? inside(index) : 0;
  }

  void read() {
    // Among ids, Tiled writes -1 for no tile.
    if (Symbol* none = map_.find("-1"); none && hints_.areIds && 2 * none->count > std::ssize(map_.tiles))
      decide(*none, Category::floor);
    if (readByName()) return;
    const bool isRinged = inside_ > 1 && (readRingInMargin() || readRing());
    if (!isRinged && inside_ > 1 && readZeroRing()) return;
    if (!readZeroAsFloor(isRinged)) return readUsualWalls();
    if (isRinged || hasWall()) readFurtherWalls();
    if (!hasWall()) readOnesAsWalls();
  }

private:
  int kinds() const { return static_cast<int>(map_.symbols.size()); }
  Symbol& at(int index) const { return map_.symbols[index]; }
  int inside(int index) const { return at(index).count - onBorder_[index]; }
  int indexOf(const Symbol& symbol) const { return static_cast<int>(&symbol - map_.symbols.data()); }
  bool isOpenToGuess(int index) const {
    return !at(index).isDecided() && !at(index).isMarker && !at(index).isNegative();
  }
  bool hasWall() const {
    return std::any_of(map_.symbols.begin(), map_.symbols.end(), [](const Symbol& one) { return one.isWall(); });
  }

  static void decide(Symbol& symbol, Category category) {
    if (symbol.isDecided() || symbol.isMarker) return;
    symbol.category = category;
    symbol.evidence = Evidence::shape;
  }

  /// A layer named "solid" or "walkable", whose cells are on or off.
  bool readByName() {
    const auto isOff = [](const Symbol& symbol) { return symbol.isZero() || lowerCase(symbol.key) == "false"; };
    if (hints_.whenSet == Category::unknown || std::none_of(map_.symbols.begin(), map_.symbols.end(), isOff))
      return false;
    if (hints_.whenSet == Category::floor && kinds() > 2) return false;
    for (Symbol& symbol : map_.symbols)
      decide(symbol, isOff(symbol) == (hints_.whenSet == Category::wall) ? Category::floor : Category::wall);
    return true;
  }

  /// Marks as walls the symbols that cover most of the border but not the inside.
  bool readRing() {
    const auto [kind, width, height] = map_.grid;
    const std::array corners{map_.tiles.front(), map_.tiles[width - 1], map_.tiles[map_.tiles.size() - width],
                             map_.tiles.back()};
    std::vector<int> ring;
    int ringed = 0;
    bool isFloorNeeded = false;
    for (int index = 0; index < kinds(); ++index) {
      if (at(index).isWall()) ringed += onBorder_[index];
      if (!isOpenToGuess(index) || isFloorLike(at(index))) continue;
      if ((at(index).category == Category::rough || isListed(at(index).key, usualGrounds)) && hasWall()) continue;
      // A few tiles on the border are a door or a corridor's end. A symbol that fills the inside is the ground.
      const bool isOnRing = 4 * onBorder_[index] >= border_ ||
                            (4 * onBorder_[index] >= at(index).count &&
                             (onBorder_[index] > 2 || std::count(corners.begin(), corners.end(), index) > 0));
      const bool fillsInside = 20 * inside(index) > 11 * inside_ && 3 * floorInside_ < inside_;
      if (!isOnRing || (fillsInside && (!isListed(at(index).key, "X x W") || floorInside_ == 0))) continue;
      ring.push_back(index);
      ringed += onBorder_[index];
      isFloorNeeded =
          isFloorNeeded || (at(index).number ? !hints_.areIds
                                             : !isListed(at(index).key, usualWalls) &&
                                                   (ring.size() > 1 || isListed(at(index).key, usualGrounds) ||
                                                    std::min(width, height) < 5));
    }
    if (4 * ringed < 3 * border_ || (isFloorNeeded && (map_.findZero() ? 25 : 5) * floorInside_ < inside_))
      return false;
    for (const int index : ring) decide(at(index), Category::wall);
    ringKinds_ = static_cast<int>(ring.size());
    return true;
  }

  /// Finds a building in a margin of blanks or zeros. The one symbol between the margin and the inside is its wall.
  bool readRingInMargin() {
    const int outer = static_cast<int>(std::max_element(onBorder_.begin(), onBorder_.end()) - onBorder_.begin());
    int margin = isFloorLike(at(outer)) ? outer : map_.tiles.front();
    if (!isFloorLike(at(margin))) margin = map_.tiles.back();
    if (!isFloorLike(at(margin))) return false;
    std::vector<std::uint8_t> isIn(kinds());
    isIn[margin] = 1;
    const Areas blanks = areasOf(map_, isIn);
    const auto isOutside = [&](int tile) { return blanks.of[tile] >= 0 && blanks.list[blanks.of[tile]].touchesBorder; };
    std::vector<int> facing(kinds());
    int all = 0;
    for (int tile = 0; tile < std::ssize(map_.tiles); ++tile) {
      bool faces = map_.isOnBorder(tile);
      map_.forNeighbours(tile, [&](int next) { faces = faces || isOutside(next); });
      if (!faces || isOutside(tile)) continue;
      ++facing[map_.tiles[tile]];
      ++all;
    }
    const auto wall = static_cast<int>(std::max_element(facing.begin(), facing.end()) - facing.begin());
    if (all < 12 || 10 * facing[wall] < 9 * all || !isOpenToGuess(wall) || isFloorLike(at(wall))) return false;
    std::fill(isIn.begin(), isIn.end(), 1);
    isIn[wall] = 0;
    int enclosed = 0;
    int largest = 0;
    for (const Area area : areasOf(map_, isIn).list) {
      enclosed += area.touchesBorder ? 0 : area.size;
      largest = std::max(largest, area.touchesBorder ? 0 : area.size);
    }
    if (4 * largest < at(wall).count || 5 * largest < 3 * enclosed) return false;
    decide(at(wall), Category::wall);
    decide(at(margin), Category::floor);
    return true;
  }

  /// 0 is a wall if it covers the border and the other tiles form one large area. Scattered walls on a floor of 0 would
  /// not.
  bool readZeroRing() {
    Symbol* const ring = map_.findZero();
    if (!ring || ring->isDecided() || hasWall() || 5 * onBorder_[indexOf(*ring)] < 4 * border_) return false;
    std::vector<std::uint8_t> isIn(kinds(), 1);
    isIn[indexOf(*ring)] = 0;
    int largest = 0;
    for (const Area area : areasOf(map_, isIn).list) largest = std::max(largest, area.size);
    const int ground = static_cast<int>(map_.tiles.size()) - ring->count;
    const int leastTenths = 10 * onBorder_[indexOf(*ring)] < 9 * border_ ? 6 : 3;
    if (10 * largest < leastTenths * inside_ || 5 * largest < 4 * ground || largest < 5) return false;
    decide(*ring, Category::wall);
    return true;
  }

  bool readZeroAsFloor(bool isRinged) {
    Symbol* const floor = map_.findZero();
    if (!floor || floor->isWall()) return false;
    const auto isCommoner = [&](const Symbol& other) { return other.count > floor->count && !other.isWall(); };
    // If the units stand on 1 and there is nothing else, 0 is no floor.
    const Symbol* const one = map_.find("1");
    if (kinds() == 2 && one && one->category == Category::floor && one->evidence == Evidence::shape) return false;
    const bool fills = map_.tiles.size() >= 12 && 5 * floor->count >= 2 * std::ssize(map_.tiles) &&
                       std::none_of(map_.symbols.begin(), map_.symbols.end(), isCommoner);
    if (fills || isRinged || hints_.areIds) decide(*floor, Category::floor);
    return floor->isDecided();
  }

  /// Whether a symbol forms thin lines between zeros, as walls do. Pellets also form lines, but next to walls.
  bool runsInLines(int index) const {
    int joined = 0;
    int open = 0;
    int others = 0;
    int inPatches = 0;
    for (int tile = 0; tile < std::ssize(map_.tiles); ++tile) {
      if (map_.tiles[tile] != index) continue;
      int own = 0;
      map_.forNeighbours(tile, [&](int next) {
        ++(map_.tiles[next] == index ? own : at(map_.tiles[next]).isZero() ? open : others);
      });
      joined += int{own > 0};
      inPatches += int{own > 2};
    }
    return at(index).count >= 8 && 2 * inPatches < at(index).count && 10 * joined >= 8 * at(index).count &&
           open >= 2 * others;
  }

  /// If walls use several numbers, as textures do, every number with no other meaning is a wall.
  void readFurtherWalls() {
    constexpr int mostKinds = 16;
    bool areTextures = hints_.isForRayCaster || (ringKinds_ > 1 && 2 * floorInside_ >= inside_);
    for (int index = 0; index < kinds() && kinds() <= mostKinds && !areTextures; ++index)
      areTextures =
          at(index).number && at(index).category == Category::unknown && isOpenToGuess(index) && runsInLines(index);
    for (Symbol& symbol : map_.symbols) {
      if (areTextures && symbol.number && symbol.category == Category::unknown) decide(symbol, Category::wall);
    }
  }

  /// 1 is a wall if the map is mostly 0 and 1, with a few ids such as a start and a goal, or if 1 fills the bottom row.
  void readOnesAsWalls() {
    Symbol* const one = map_.find("1");
    if (!one || one->category != Category::unknown) return;
    const auto others = std::ssize(map_.tiles) - map_.findZero()->count - one->count;
    const auto bottom = map_.tiles.end() - map_.grid.width;
    if (2 * others <= one->count || std::count(bottom, map_.tiles.end(), indexOf(*one)) == map_.grid.width)
      decide(*one, Category::wall);
  }

  /// As a last resort, the commonest of the usual wall characters is a wall, if enough of the map is floor or costs.
  void readUsualWalls() {
    int plain = 0;
    Symbol* wall = nullptr;
    for (Symbol& symbol : map_.symbols) {
      plain += isFloorLike(symbol) || (symbol.number && !symbol.isZero()) ? symbol.count : 0;
      const bool isUsual = isListed(symbol.key, usualWalls) || (symbol.key == "1" && map_.find(" "));
      if (isUsual && symbol.category == Category::unknown && (!wall || symbol.count > wall->count)) wall = &symbol;
    }
    if (!wall || hasWall() || 5 * plain < std::ssize(map_.tiles)) return;
    const char* const family = isListed(wall->key, "+ - |") ? "+ - |" : isListed(wall->key, "x X") ? "x X" : "";
    decide(*wall, Category::wall);
    for (Symbol& symbol : map_.symbols) {
      if (*family != 0 && isListed(symbol.key, family)) decide(symbol, Category::wall);
    }
  }

  SymbolMap& map_;
  const ShapeHints& hints_;
  /// For each symbol, how many of its tiles are on the border.
  std::vector<int> onBorder_;
  int border_ = 0;
  int inside_ = 0;
  int floorInside_ = 0;
  int ringKinds_ = 0;
};

} // namespace

void readShape(SymbolMap& map, const ShapeHints& hints) {
  // Dashes are floor in a map of letters that has no other floor, and no "+" or "|" to draw walls with.
  const auto rulesItOut = [](const Symbol& symbol) {
    return (isFloorLike(symbol) && symbol.count > 2) || isListed(symbol.key, "+ |");
  };
  const auto isLetter = [](const Symbol& symbol) { return countLetters(symbol.key) > 0; };
  Symbol* const dash = map.find("-");
  if (dash && !dash->isDecided() && 5 * dash->count > std::ssize(map.tiles) &&
      std::none_of(map.symbols.begin(), map.symbols.end(), rulesItOut) &&
      std::any_of(map.symbols.begin(), map.symbols.end(), isLetter))
    dash->category = Category::floor;
  ShapeReader(map, hints).read();
}

} // namespace tilereach::text
