// Any bytes give a placed error, or a valid scene whose text reads back to the same keys and costs.
#include <tilereach/tilereach.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

using namespace tilereach;

namespace {

void require(bool holds, const char* what) {
  if (holds) return;
  std::fputs(what, stderr);
  std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  Reading reading{.swap = size % 7 == 0, .title = size % 11 != 0, .blanks = size % 13 != 0};
  if (size % 5 == 0) reading.map = 1;
  if (size % 17 == 0) reading.width = 3;
  if (size % 19 == 0) reading.numbers = Numbers::ids;
  if (size % 23 == 0) reading.countFrom = 1;
  if (size % 29 == 0) reading.swapPlaces = true;
  const Result<ParsedMap> parsed = parseMap(text, reading);
  if (!parsed) {
    require(parsed.error().line > 0 && parsed.error().column > 0, "An error has no place.\n");
    return 0;
  }
  const Scene& scene = parsed->scene;
  const Result<Board> board = Board::create(scene);
  require(board && findRange(*board, 0), "The scene is not valid.\n");
  const Result<ParsedMap> again = parseMap(writeMapWithCosts(scene));
  require(again && again->scene.tiles.size() == scene.tiles.size(), "The written text has another size.\n");
  for (std::size_t tile = 0; tile < scene.tiles.size(); ++tile) {
    const Terrain& read = again->scene.terrain[again->scene.tiles[tile]];
    const Terrain& written = scene.terrain[scene.tiles[tile]];
    require(read.key == written.key && read.cost == written.cost, "The written text has other keys or costs.\n");
  }
  Scene painted = scene;
  std::swap(painted.tiles[size % painted.tiles.size()], painted.tiles.back());
  const Tile corner{scene.grid.width - 1, 0};
  if (std::none_of(scene.units.begin(), scene.units.end(), [&](const Unit& unit) { return unit.at == corner; }))
    painted.units.back().at = corner;
  const std::optional<std::string> rewritten = rewriteMap(text, painted, reading);
  require(!rewritten || parseMap(*rewritten, reading), "The rewritten text is no map.\n");
  return 0;
}
