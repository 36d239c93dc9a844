#include "scenes.hpp"

#include <catch2/catch_test_macros.hpp>

#include <cstdlib>
#include <new>

using namespace tilereach;

namespace {

std::size_t bytesAllocated = 0;

template <class Work> std::size_t bytesTakenBy(Work work) {
  const std::size_t before = bytesAllocated;
  work();
  return bytesAllocated - before;
}

} // namespace

void* operator new(std::size_t size) {
  bytesAllocated += size;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

TEST_CASE("a board with one whole-map result takes at most 16 bytes a tile, scratch space included") {
  Scene scene = openGround({GridKind::square, 512, 512}, {9, 9}, limits::mp);
  scene.rules.lastStep = LastStep::anyLeft;
  CHECK(bytesTakenBy([&] { must(findRange(must(Board::create(scene)), 0)); }) <= 16 * scene.tiles.size());
}

TEST_CASE("a query that reuses its range allocates nothing, whichever solver it takes") {
  Range range;
  for (int seed = 0; seed < 200; ++seed) {
    Dice dice(seed);
    const Board board = must(Board::create(randomScene(dice, 40, 5)));
    REQUIRE(!findRangeInto(range, board, 0));
    bool failed = false;
    REQUIRE(bytesTakenBy([&] { failed = findRangeInto(range, board, 0).has_value(); }) == 0);
    REQUIRE(!failed);
  }
}

TEST_CASE("moving a unit copies none of the map, and painting copies it once") {
  const Scene scene = openGround({GridKind::square, 1024, 1024}, {0, 0}, points(9));
  const Board board = must(Board::create(scene));
  const std::vector<TileChange> stroke{{{1, 1}, 1}, {{2, 1}, 1}};
  CHECK(bytesTakenBy([&] { must(board.withUnits({{{5, 5}}, {{6, 6}}})); }) < 2000);
  // Two bytes a tile, and the border round the map.
  CHECK(bytesTakenBy([&] { must(board.withTiles(stroke)); }) < scene.tiles.size() * 22 / 10);
}
