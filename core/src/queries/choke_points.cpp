// Open ground spreads outwards from its clearings. Where it meets ground that came from far away, it may have squeezed
// through a neck. The neck's tiles are those of the smallest sets that part the two, and it is a choke point if they
// are few and there is no way round close by.
#include <tilereach/analysis.hpp>

#include "board/checks.hpp"
#include "queries/district.hpp"
#include "search/dijkstra.hpp"

#include <algorithm>

namespace tilereach {
namespace {

constexpr int none = -1;
/// In rows and columns.
constexpr int closeBy = 2;

class ChokeFinder {
public:
  ChokeFinder(const Board& board, int unit, Deadline& deadline)
      : army_(board.data().army), movement_(Movement(board.data(), unit).without(unitRules).summingPrices()),
        openings_(movement_, army_.traits(unit).mp), district_(openings_, board.grid()), deadline_(deadline),
        isChoke_(openings_.size()), levels_(movement_.stateCount()) {}

  /// The narrowest first, so that a place is reported by its own tiles and not by those round it.
  std::vector<ChokePoint> find() {
    const TileFlags clearings = openings_.clearings();
    const TileFlags open = openings_.grown(clearings);
    findNecks(clearings, open, 2);
    const TileFlags fields = openings_.shrunk(clearings);
    findNecks(fields, openings_.grown(openings_.grown(fields)), 3);
    if (const TileFlags withTeams = withTeamsOff(open, clearings); withTeams != clearings)
      findNecks(withTeams, open, 2);
    return std::move(found_);
  }

private:
  /// A team with no unit on open ground sets out from where its first one stands.
  TileFlags withTeamsOff(const TileFlags& open, const TileFlags& seeds) const {
    std::vector<int> seen;
    const auto isNew = [&seen](int team) { return std::find(seen.begin(), seen.end(), team) == seen.end(); };
    TileFlags withTeams = seeds;
    for (const bool isOnOpenGround : {true, false}) {
      for (int unit = 0; unit < army_.size(); ++unit) {
        if (!army_.has(unit) || !isNew(army_.traits(unit).team)) continue;
        const int tile = openings_.indexOf(army_.placeOf(unit));
        if ((open[tile] != 0) != isOnOpenGround) continue;
        seen.push_back(army_.traits(unit).team);
        if (!isOnOpenGround) withTeams[tile] = 1;
      }
    }
    return seen.size() > 1 ? withTeams : seeds;
  }

  void spreadFrom(const TileFlags& seeds) {
    seedOf_.assign(openings_.size(), none);
    cameFrom_.assign(openings_.size(), none);
    std::vector<int> queue;
    for (int tile = 0; tile < openings_.size(); ++tile) {
      if (seeds[tile] != 0) queue.push_back(seedOf_[tile] = tile);
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const int tile = queue[next];
      openings_.forNeighbours(tile, [&](int neighbour) {
        if (seedOf_[neighbour] != none) return;
        seedOf_[neighbour] = seedOf_[tile];
        cameFrom_[neighbour] = tile;
        queue.push_back(neighbour);
      });
    }
  }

  /// A neighbour whose seed is more than `width` from the tile's own, and so may be other ground.
  int acrossFrom(int tile, int width) const {
    int across = none;
    if (seedOf_[tile] == none) return none;
    openings_.forNeighbours(tile, [&](int neighbour) {
      const Tile seed = openings_.tileOf(seedOf_[tile]);
      if (movement_.grid().distance(seed, openings_.tileOf(seedOf_[neighbour])) > width) across = neighbour;
    });
    return across;
  }

  /// `open` flags the ground round the seeds.
  void findNecks(const TileFlags& seeds, const TileFlags& open, int widest) {
    spreadFrom(seeds);
    for (int tile = 0; tile < openings_.size() && deadline_.spend(4) && deadline_.finishPart(); ++tile) {
      const int across = acrossFrom(tile, widest);
      if (across < tile) continue;
      std::vector<int> way;
      for (const int end : {tile, across}) {
        for (int next = end; next != none; next = cameFrom_[next]) way.push_back(next);
      }
      if (!hasChoke(way)) consider(way, seedOf_[tile], seedOf_[across], open, widest);
    }
  }

  bool hasChoke(const std::vector<int>& tiles) const {
    return std::any_of(tiles.begin(), tiles.end(), [this](int tile) { return isChoke_[tile] != 0; });
  }

  int countWays(int from, int to, const std::vector<int>& closed, int most) {
    return deadline_.spend(std::int64_t{4} * most * district_.size()) ? district_.countWays(from, to, closed, most)
                                                                      : most;
  }

  /// The tiles near `way` that belong to a smallest set that parts its ends; none if that takes more than `widest`.
  std::vector<int> neckOf(const std::vector<int>& way, int from, int to, int widest) {
    district_.surround(way, closeBy);
    const int width = countWays(from, to, {}, widest + 1);
    std::vector<int> neck = width > widest ? std::vector<int>() : district_.tilesOnWays();
    std::erase_if(neck, [&](int tile) { return countWays(from, to, {tile}, width) == width; });
    return neck;
  }

  /// The tiles at a bridge's ends are as narrow as the bridge, but belong to the open ground, unless it needs them.
  void trim(std::vector<int>& neck, int from, int to, const TileFlags& open) {
    constexpr int mostWaysOut = 8;
    for (int waysOut = mostWaysOut; waysOut > 0; --waysOut) {
      for (const int tile : std::vector(neck)) {
        if (open[tile] == 0 || openings_.waysOut(tile) != waysOut) continue;
        std::vector<int> rest = neck;
        std::erase(rest, tile);
        if (countWays(from, to, rest, 1) == 0) neck = rest;
      }
    }
  }

  void consider(const std::vector<int>& way, int from, int to, const TileFlags& open, int widest) {
    std::vector<int> neck = neckOf(way, from, to, widest);
    if (neck.empty() || hasChoke(neck)) return;
    // The district's own edge may have made the neck.
    std::vector<int> both = way;
    both.insert(both.end(), neck.begin(), neck.end());
    district_.surround(both, closeBy);
    if (countWays(from, to, neck, 1) > 0) return;
    const std::vector<int> untrimmed = neck;
    trim(neck, from, to, open);
    ChokePoint choke{{}, openings_.tileOf(from), openings_.tileOf(to), {}};
    for (const int tile : neck) choke.tiles.push_back(openings_.tileOf(tile));
    const std::optional<std::int64_t> through = cheapest(choke, {});
    const std::optional<std::int64_t> round = cheapest(choke, choke.tiles);
    if (round && through) choke.detour = *round - *through;
    for (const int tile : untrimmed) isChoke_[tile] = 1;
    found_.push_back(std::move(choke));
  }

  std::optional<std::int64_t> cheapest(const ChokePoint& choke, const Path& closed) {
    // No step offers a closed tile more than it has.
    std::vector<int> touched;
    for (const Tile tile : closed) touched.push_back(movement_.indexOf(movement_.stateOn(tile)));
    for (const int state : touched) levels_[state] = endlessMp + 2;
    LongSearch search(movement_, choke.from, limits::side, levels_.data(), queue_, influence_, deadline_);
    search.addSource(choke.from, endlessMp);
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
  const Openings openings_;
  District district_;
  Deadline& deadline_;
  /// For each tile, the seed nearest to it, and the step before it on the way from there.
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
