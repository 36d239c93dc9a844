#include "crowd.hpp"

namespace tilereach {
namespace {

void wipe(Crowd::Scratch& scratch) {
  for (const State& state : scratch.marked) scratch.plane[state.cell] = 0;
  scratch.marked.clear();
}

} // namespace

Crowd::Crowd(Movement& movement, Tile centre, int reach, Scratch& scratch) : scratch_(scratch) {
  // Marks are left only if memory ran out here.
  wipe(scratch);
  if (scratch.plane.size() < movement.layout().size()) scratch.plane.resize(movement.layout().size());
  movement.forInfluenceNear(centre, reach, [&](Tile tile, Influence influence) {
    const State state = movement.stateOn(tile);
    if (scratch.plane[state.cell] == 0) scratch.marked.push_back(state);
    scratch.plane[state.cell] |= influence;
  });
  movement.readInfluenceFrom(scratch.plane.data());
}

Crowd::~Crowd() { wipe(scratch_); }

} // namespace tilereach
