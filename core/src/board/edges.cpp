#include "board/edges.hpp"

#include "scene/name_index.hpp"
#include "support/sorting.hpp"

namespace tilereach {
namespace {

bool isBefore(const Passage& a, const Passage& b) { return a.near != b.near ? a.near < b.near : a.far < b.far; }

} // namespace

Edges::Edges(std::span<const Edge> edges, const std::vector<EdgeKind>& kinds, const Grid& grid, const Layout& layout)
    : pageStarts_((layout.size() >> pageShift) + 1), siteOf_(inPage + 1), sites_(1) {
  const NameIndex names(kinds, &EdgeKind::name);
  for (const Edge& edge : edges) {
    const int kind = names.find(edge.kind);
    const auto kindId = static_cast<EdgeKindId>(kind + 1);
    for (const bool isBack : {false, true}) {
      const Tile from = isBack ? edge.to : edge.from;
      const Tile to = isBack ? edge.from : edge.to;
      const bool changesStep = !isBack || !edge.oneWay;
      Site& site = edit(layout.cellOf(from));
      if (const std::optional<int> direction = directionBetween(grid, from, to)) {
        if (changesStep) site.out[*direction] = kindId;
        site.twoWay |= int{!edge.oneWay} << *direction;
        site.opaque |= int{kinds[kind].opaque} << *direction;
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
  std::int32_t& page = pageStarts_[cell >> pageShift];
  if (page == 0) {
    page = static_cast<std::int32_t>(siteOf_.size());
    siteOf_.resize(siteOf_.size() + inPage + 1);
  }
  std::int32_t& site = siteOf_[page + (cell & inPage)];
  if (site == 0) {
    site = static_cast<std::int32_t>(sites_.size());
    sites_.emplace_back();
  }
  return sites_[site];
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
