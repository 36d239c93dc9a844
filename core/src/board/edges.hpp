// A ground's edges, laid out so that a step finds its own at once.
#pragma once

#include "board/layout.hpp"

#include <tilereach/scene.hpp>

#include <array>
#include <span>

namespace tilereach {

/// An index into the scene's `edgeKinds`, plus 1. 0 is no edge.
using EdgeKindId = std::uint16_t;

struct Passage {
  Cell near = 0;
  Cell far = 0;
  EdgeKindId kindId = 0;
};

class Edges {
public:
  /// What lies round one tile. Bits and indices are directions.
  struct Site {
    std::array<EdgeKindId, 8> out = {};
    std::uint8_t twoWay = 0;
    std::uint8_t opaque = 0;
    bool hasPassage = false;
  };

  /// The edges must be valid.
  Edges(std::span<const Edge> edges, const std::vector<EdgeKind>& kinds, const Grid& grid, const Layout& layout);

  const Site& at(Cell cell) const { return sites_[siteOf_[pageStarts_[cell >> pageShift] + (cell & inPage)]]; }
  bool hasPassages() const { return !out_.empty(); }
  bool blocksSight() const { return blocksSight_; }

  /// In the order of their far ends.
  std::span<const Passage> passagesOut(Cell cell) const { return passagesAt(out_, cell); }
  std::span<const Passage> passagesInto(Cell cell) const { return passagesAt(into_, cell); }

  /// Those that begin on the cells from `first` up to `end`.
  std::span<const Passage> passagesOut(Cell first, Cell end) const { return passagesIn(out_, first, end); }

  /// 0 if no passage leads that way.
  EdgeKindId passageBetween(Cell from, Cell to) const;

private:
  static constexpr int pageShift = 8;
  static constexpr int inPage = (1 << pageShift) - 1;

  Site& edit(Cell cell);
  std::span<const Passage> passagesAt(const std::vector<Passage>& passages, Cell cell) const;
  static std::span<const Passage> passagesIn(const std::vector<Passage>& passages, Cell first, Cell end);

  /// Pages of cells with no edge share the first, so a few edges take little time and memory on any map.
  std::vector<std::int32_t> pageStarts_;
  std::vector<std::int32_t> siteOf_;
  /// The first is empty, and serves most tiles.
  std::vector<Site> sites_;
  std::vector<Passage> out_;
  std::vector<Passage> into_;
  bool blocksSight_ = false;
};

} // namespace tilereach
