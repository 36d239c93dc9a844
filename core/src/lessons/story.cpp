// Runs the textbook range algorithms and records every step, for the page to play back.
#include <tilereach/lessons.hpp>

#include "rules/step_cost.hpp"

#include <algorithm>
#include <map>

namespace tilereach {
namespace {

/// A search state, and the MP left on reaching it.
struct Node {
  State state;
  Points mp = 0;
};

/// The best MP found for each state, with a log of each visit.
class Recorder {
public:
  explicit Recorder(const Range& range) : movement_(range), start_{movement_.startOn(range.start()), range.mp()} {
    at(start_.state) = start_.mp;
    story_.valuesPerTile = movement_.phases();
    note({.from = range.start(), .to = range.start(), .held = start_.mp, .offer = start_.mp});
  }

  const Node& start() const { return start_; }
  const Moment& last() const { return story_.moments.back(); }
  bool hasRoom() const { return story_.complete; }
  Story finish() { return std::move(story_); }
  Points& at(const State& state) { return table_.try_emplace(movement_.indexOf(state), -1).first->second; }
  bool isSame(const State& one, const State& other) const { return movement_.indexOf(one) == movement_.indexOf(other); }

  void note(const Moment& moment) {
    if (hasRoom()) story_.moments.push_back(moment);
  }

  std::vector<Step> stepsFrom(const State& state) const {
    std::vector<Step> steps;
    movement_.forStepsOut(state, [&](const Step& step) { steps.push_back(step); });
    return steps;
  }

  /// Relaxes one step from a state that has `mp` left. Returns whether it improved the state that it leads to.
  bool offer(const Step& step, Points mp, int stage) {
    Moment moment{.act = Act::skipOffMap, .from = step.from.tile, .to = step.to.tile, .held = mp, .stage = stage};
    if (movement_.grid().contains(step.to.tile)) {
      story_.complete = ++visits_ <= traceLimit;
      const StepCost cost = movement_.costOf(step);
      Points& best = at(step.to);
      moment.price = static_cast<Points>(cost.price);
      moment.offer = static_cast<Points>(movement_.leftAfter(cost, mp));
      moment.before = best;
      best = std::max(best, moment.offer);
      if (moment.offer >= 0)
        moment.act = moment.offer > moment.before ? Act::record : Act::offerNoBetter;
      else
        moment.act = cost.isLegal() ? Act::findTooDear : Act::findBarred;
    }
    note(moment);
    return hasRoom() && moment.act == Act::record;
  }

private:
  Movement movement_;
  Node start_;
  std::map<std::int64_t, Points> table_;
  Story story_;
  int visits_ = 1;
};

/// On squares the rounds go left and right before up and down.
void putSidewaysFirst(std::vector<Step>& steps) {
  const auto firstFrom = [&](int direction) {
    return std::find_if(steps.begin(), steps.end(), [=](const Step& step) { return step.direction >= direction; });
  };
  std::rotate(steps.begin(), firstFrom(2), firstFrom(4));
}

void runRounds(Recorder& recorder, const Grid& grid) {
  std::vector<Node> reached{recorder.start()};
  bool changed = true;
  for (int round = 1; changed && recorder.hasRoom(); ++round) {
    changed = false;
    // A round reads the values from before it began, not those that it has just written.
    for (Node& node : reached) node.mp = recorder.at(node.state);
    for (std::size_t index = 0, count = reached.size(); index < count; ++index) {
      const Node node = reached[index];
      std::vector<Step> steps = recorder.stepsFrom(node.state);
      if (!grid.shiftsRows() && !grid.shiftsColumns()) putSidewaysFirst(steps);
      for (const Step& step : steps) {
        if (!recorder.offer(step, node.mp, round)) continue;
        changed = true;
        if (recorder.last().before < 0) reached.push_back({step.to});
      }
    }
  }
}

void runScan(Recorder& recorder) {
  struct Frame {
    Node node;
    State cameFrom;
    std::size_t done = 0;
  };
  // An explicit stack replaces the recursion, because wasm's call stack is small.
  std::vector<Frame> stack{{recorder.start(), recorder.start().state}};
  while (!stack.empty() && recorder.hasRoom()) {
    const auto depth = static_cast<int>(stack.size());
    const auto [here, cameFrom, done] = stack.back();
    const std::vector<Step> steps = recorder.stepsFrom(here.state);
    Moment turn{.act = Act::goBack, .from = here.state.tile, .to = cameFrom.tile, .held = here.mp, .stage = depth};
    ++stack.back().done;
    if (done == steps.size()) {
      stack.pop_back();
      if (!stack.empty()) recorder.note(turn);
    } else if (recorder.isSame(steps[done].to, cameFrom)) {
      turn.act = Act::skipWayBack;
      recorder.note(turn);
    } else if (recorder.offer(steps[done], here.mp, depth)) {
      stack.push_back({{steps[done].to, recorder.last().offer}, here.state});
    }
  }
}

void runDijkstra(Recorder& recorder) {
  // A plain list keeps ties in order of arrival, and a story is too short to need a heap.
  std::vector<Node> queue{recorder.start()};
  for (int taken = 1; !queue.empty() && recorder.hasRoom(); ++taken) {
    const auto first = std::ranges::max_element(queue, {}, &Node::mp);
    const auto [state, mp] = *first;
    queue.erase(first);
    const Points best = recorder.at(state);
    const Act act = mp < best ? Act::dropFromQueue : Act::takeFromQueue;
    recorder.note({.act = act, .from = state.tile, .to = state.tile, .held = mp, .before = best, .stage = taken});
    if (act == Act::dropFromQueue) continue;
    for (const Step& step : recorder.stepsFrom(state)) {
      if (recorder.offer(step, mp, taken)) queue.push_back({step.to, recorder.last().offer});
    }
  }
}

} // namespace

Story storyOf(const Range& range, Method method) {
  if (range.count() == 0) return {};
  Recorder recorder(range);
  if (method == Method::rounds) runRounds(recorder, range.board().grid());
  if (method == Method::scan) runScan(recorder);
  if (method == Method::dijkstra) runDijkstra(recorder);
  return recorder.finish();
}

Trace trace(const Range& range, Method method) {
  const Story story = storyOf(range, method);
  Trace found{.visits = {}, .complete = story.complete};
  for (const Moment& moment : story.moments) {
    if (moment.act > Act::findBarred) continue;
    Outcome outcome = moment.act == Act::record ? Outcome::recorded : Outcome::notBetter;
    if (moment.offer < 0) outcome = Outcome::refused;
    found.visits.push_back({moment.from, moment.to, outcome, std::max(moment.offer, 0), moment.stage});
  }
  return found;
}

} // namespace tilereach
