#include "board/edges.hpp"

#include "support/sorting.hpp"

#include <map>

namespace tilereach {
namespace {

bool isBefore(const Passage& a, const Passage& b) { return a.near != b.near ? a.near < b.near : a.far < b.far; }

} // namespace

Edges::Edges(const Scene& scene, const Layout& layout) : siteOf_(layout.size()), sites_(1) {
  std::map<std::string_view, int> kinds;
  for (int index = 0; const EdgeKind& kind : scene.edgeKinds) kinds.emplace(kind.name, index++);
  for (const Edge& edge : scene.edges) {
    const int kind = kinds.find(edge.kind)->second;
    const auto kindId = static_cast<EdgeKindId>(kind + 1);
    for (const bool isBack : {false, true}) {
      const Tile from = isBack ? edge.to : edge.from;
      const Tile to = isBack ? edge.from : edge.to;
      const bool changesStep = !isBack || !edge.oneWay;
      Site& site = edit(layout.cellOf(from));
      if (const std::optional<int> direction = directionBetween(scene.grid, from, to)) {
        if (changesStep) site.out[*direction] = kindId;
        site.twoWay |= int{!edge.oneWay} << *direction;
        site.opaque |= int{scene.edgeKinds[kind].opaque} << *direction;
        blocksSight_ = blocksSight_ || site.opaque != 0;
      } else {
        site.hasPassage = true;
        if (changesStep) out_.push_back({layout.cellOf(from), layout.cellOf(to), kindId});
        if (changesStep) into_.push_back({layout.cellOf(to), layout.cellOf(from), kindId});
      }
    }
  }
  for (std::vector<Passage>* passages : {&out_, &into_}) {
    sortAll(*passages, isBefore);
  }
}

Edges::Site& Edges::edit(Cell cell) {
  if (siteOf_[cell] == 0) {
    siteOf_[cell] = static_cast<std::int32_t>(sites_.size());
    sites_.emplace_back();
  }
  return sites_[siteOf_[cell]];
}

std::span<const Passage> Edges::passagesAt(const std::vector<Passage>& passages, Cell cell) const {
  if (!at(cell).hasPassage) return {};
  return passagesIn(passages, cell, cell + 1);
}

std::span<const Passage> Edges::passagesIn(const std::vector<Passage>& passages, Cell first, Cell end) {
  return {std::lower_bound(passages.begin(), passages.end(), Passage{first}, isBefore),
          std::lower_bound(passages.begin(), passages.end(), Passage{end}, isBefore)};
}

EdgeKindId Edges::passageBetween(Cell from, Cell to) const {
  const std::span<const Passage> passages = passagesOut(from);
  const auto found = std::lower_bound(passages.begin(), passages.end(), Passage{from, to}, isBefore);
  return found != passages.end() && found->far == to ? found->kindId : EdgeKindId{0};
}

} // namespace tilereach
