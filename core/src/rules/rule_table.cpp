#include "rules/rule_table.hpp"

namespace tilereach {

RuleSet rulesBlamedFor(Obstacle obstacle) {
  RuleSet rules;
  for (const RuleRow& row : ruleTable) rules.add(row.rule, row.blame == obstacle);
  return rules;
}

Points cheapestStepUnder(RuleSet rules, const CostTable& costs) {
  Points least = costs.cheapest;
  for (const RuleRow& row : ruleTable) {
    if (rules.has(row.rule)) least = row.leastCost != nullptr ? row.leastCost(least, costs) : 1;
  }
  return least;
}

Profile profileOf(const Mover& mover) {
  RuleSet rules;
  for (const RuleRow& row : ruleTable) rules.add(row.rule, row.applies != nullptr && row.applies(mover));
  return {&mover.costs, rules, cheapestStepUnder(rules, mover.costs)};
}

} // namespace tilereach
