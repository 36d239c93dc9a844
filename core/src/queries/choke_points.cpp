// Finds choke points. Regions grow breadth first from seed tiles in open ground. Where two regions meet, the minimum
// vertex cut between their seeds is found nearby. It is a choke point if it is narrow and has no short way round.
#include <tilereach/analysis.hpp>

#include "board/checks.hpp"
#include "queries/local_flow.hpp"
#include "search/dijkstra.hpp"

#include <algorithm>

namespace tilereach {
namespace {

constexpr int none = -1;
/// How many rows and columns to either side of a path are searched for a way round.
constexpr int searchMargin = 2;

class ChokeFinder {
public:
  ChokeFinder(const Board& board, int unit, Deadline& deadline)
      : army_(board.data().army), movement_(Movement(board.data(), unit).without(unitRules).summingPrices()),
        graph_(movement_, army_.traits(unit).mp), flow_(graph_, board.grid()), deadline_(deadline),
        isChoke_(graph_.size()), levels_(movement_.stateCount()) {}

  /// Narrow cuts go first, so that a passage is reported by its narrowest tiles.
  std::vector<ChokePoint> find() {
    const TileFlags openCentres = graph_.openCentres();
    const TileFlags open = graph_.dilated(openCentres);
    findCuts(openCentres, open, 2);
    const TileFlags wideCentres = graph_.eroded(openCentres);
    findCuts(wideCentres, graph_.dilated(graph_.dilated(wideCentres)), 3);
    if (const TileFlags withSides = withSideSeeds(open, openCentres); withSides != openCentres)
      findCuts(withSides, open, 2);
    return std::move(found_);
  }

private:
  /// `seeds`, plus the first unit's tile of each side that has no unit on open ground, if there are several sides.
  TileFlags withSideSeeds(const TileFlags& open, const TileFlags& seeds) const {
    std::vector<int> seen;
    const auto isNew = [&seen](int side) { return std::find(seen.begin(), seen.end(), side) == seen.end(); };
    TileFlags withSides = seeds;
    for (const bool isOnOpenGround : {true, false}) {
      for (int unit = 0; unit < army_.size(); ++unit) {
        if (!army_.has(unit) || !isNew(army_.traits(unit).side())) continue;
        const int tile = graph_.indexOf(army_.placeOf(unit));
        if ((open[tile] != 0) != isOnOpenGround) continue;
        seen.push_back(army_.traits(unit).side());
        if (!isOnOpenGround) withSides[tile] = 1;
      }
    }
    return seen.size() > 1 ? withSides : seeds;
  }

  void spreadFrom(const TileFlags& seeds) {
    seedOf_.assign(graph_.size(), none);
    cameFrom_.assign(graph_.size(), none);
    std::vector<int> queue;
    for (int tile = 0; tile < graph_.size(); ++tile) {
      if (seeds[tile] != 0) queue.push_back(seedOf_[tile] = tile);
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const int tile = queue[next];
      graph_.forNeighbours(tile, [&](int neighbour) {
        if (seedOf_[neighbour] != none) return;
        seedOf_[neighbour] = seedOf_[tile];
        cameFrom_[neighbour] = tile;
        queue.push_back(neighbour);
      });
    }
  }

  /// A neighbour whose seed is more than `width` from this tile's seed, or `none`.
  int neighbourInOtherRegion(int tile, int width) const {
    int across = none;
    if (seedOf_[tile] == none) return none;
    graph_.forNeighbours(tile, [&](int neighbour) {
      const Tile seed = graph_.tileOf(seedOf_[tile]);
      if (movement_.grid().distance(seed, graph_.tileOf(seedOf_[neighbour])) > width) across = neighbour;
    });
    return across;
  }

  /// `open` flags the ground round the seeds.
  void findCuts(const TileFlags& seeds, const TileFlags& open, int widest) {
    spreadFrom(seeds);
    for (int tile = 0; tile < graph_.size() && deadline_.spend(4) && deadline_.finishPart(); ++tile) {
      const int across = neighbourInOtherRegion(tile, widest);
      if (across < tile) continue;
      std::vector<int> path;
      for (const int end : {tile, across}) {
        for (int next = end; next != none; next = cameFrom_[next]) path.push_back(next);
      }
      if (!hasChoke(path)) addIfChoke(path, seedOf_[tile], seedOf_[across], open, widest);
    }
  }

  bool hasChoke(const std::vector<int>& tiles) const {
    return std::any_of(tiles.begin(), tiles.end(), [this](int tile) { return isChoke_[tile] != 0; });
  }

  int countPaths(int from, int to, const std::vector<int>& closed, int most) {
    return deadline_.spend(std::int64_t{4} * most * flow_.size()) ? flow_.countPaths(from, to, closed, most) : most;
  }

  /// The tiles near `path` that are in any minimum cut between its ends. Empty if that is wider than `widest`.
  std::vector<int> cutAlong(const std::vector<int>& path, int from, int to, int widest) {
    flow_.selectAround(path, searchMargin);
    const int width = countPaths(from, to, {}, widest + 1);
    std::vector<int> cut = width > widest ? std::vector<int>() : flow_.tilesOnPaths();
    std::erase_if(cut, [&](int tile) { return countPaths(from, to, {tile}, width) == width; });
    return cut;
  }

  /// Drops the tiles on open ground that the cut can do without, such as those at a bridge's ends.
  void trim(std::vector<int>& cut, int from, int to, const TileFlags& open) {
    constexpr int mostNeighbours = 8;
    for (int degree = mostNeighbours; degree > 0; --degree) {
      for (const int tile : std::vector(cut)) {
        if (open[tile] == 0 || graph_.degree(tile) != degree) continue;
        std::vector<int> rest = cut;
        std::erase(rest, tile);
        if (countPaths(from, to, rest, 1) == 0) cut = rest;
      }
    }
  }

  void addIfChoke(const std::vector<int>& path, int from, int to, const TileFlags& open, int widest) {
    std::vector<int> cut = cutAlong(path, from, to, widest);
    if (cut.empty() || hasChoke(cut)) return;
    // The cut may lean on the edge of the selected tiles, so test it again with a margin round the cut too.
    std::vector<int> both = path;
    both.insert(both.end(), cut.begin(), cut.end());
    flow_.selectAround(both, searchMargin);
    if (countPaths(from, to, cut, 1) > 0) return;
    const std::vector<int> untrimmed = cut;
    trim(cut, from, to, open);
    ChokePoint choke{{}, graph_.tileOf(from), graph_.tileOf(to), {}};
    for (const int tile : cut) choke.tiles.push_back(graph_.tileOf(tile));
    const std::optional<std::int64_t> through = cheapest(choke, {});
    const std::optional<std::int64_t> round = cheapest(choke, choke.tiles);
    if (round && through) choke.detour = *round - *through;
    for (const int tile : untrimmed) isChoke_[tile] = 1;
    found_.push_back(std::move(choke));
  }

  std::optional<std::int64_t> cheapest(const ChokePoint& choke, const Path& closed) {
    // A level that no step can improve on keeps the search out of the closed tiles.
    std::vector<int> touched;
    for (const Tile tile : closed) touched.push_back(movement_.indexOf(movement_.stateOn(tile)));
    for (const int state : touched) levels_[state] = endlessMp + 2;
    LongSearch search(movement_, choke.from, limits::side, levels_.data(), queue_, influence_, deadline_);
    search.addSource(movement_.startOn(choke.from), endlessMp);
    std::optional<std::int64_t> cost;
    while (const auto reached = cost ? std::nullopt : search.next()) {
      touched.push_back(movement_.indexOf(reached->state));
      if (reached->state.tile == choke.to) cost = endlessMp - reached->mp;
    }
    search.forgetWaiting();
    for (const int state : touched) levels_[state] = 0;
    return cost;
  }

  const Army& army_;
  const Movement movement_;
  const WalkGraph graph_;
  LocalFlow flow_;
  Deadline& deadline_;
  /// For each tile, its nearest seed, and the previous tile on the path from that seed.
  std::vector<int> seedOf_;
  std::vector<int> cameFrom_;
  TileFlags isChoke_;
  std::vector<std::int64_t> levels_;
  RadixHeap<std::int64_t> queue_;
  InfluenceMap::Buffers influence_;
  std::vector<ChokePoint> found_;
};

} // namespace

Result<std::vector<ChokePoint>> findChokePoints(const Board& board, int unit, const Progress& progress) {
  if (auto error = validateQuery(board, unit)) return *error;
  constexpr std::size_t passes = 3;
  Deadline deadline(board.timeLimit(), progress, passes * areaOf(board.grid().box()));
  std::vector<ChokePoint> found = ChokeFinder(board, unit, deadline).find();
  if (deadline.isOver()) return errorOf(deadline);
  return found;
}

} // namespace tilereach
