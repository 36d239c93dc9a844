// What the rules come to for one unit. A board keeps it, and rules/rule_table.hpp works it out.
#pragma once

#include "board/ground.hpp"

#include <initializer_list>

namespace tilereach {

enum class Rule : std::uint8_t;

class RuleSet {
public:
  constexpr RuleSet() = default;
  constexpr RuleSet(std::initializer_list<Rule> rules) {
    for (const Rule rule : rules) add(rule);
  }

  constexpr void add(Rule rule, bool isWanted = true) { bits_ |= isWanted ? bitOf(rule) : 0; }
  constexpr bool has(Rule rule) const { return (bits_ & bitOf(rule)) != 0; }
  constexpr bool hasAnyOf(RuleSet others) const { return (bits_ & others.bits_) != 0; }
  constexpr bool covers(RuleSet others) const { return (others.bits_ & ~bits_) == 0; }
  constexpr bool operator==(const RuleSet&) const = default;
  constexpr RuleSet operator+(RuleSet others) const { return RuleSet(bits_ | others.bits_); }
  constexpr RuleSet operator&(RuleSet others) const { return RuleSet(bits_ & others.bits_); }
  constexpr RuleSet operator-(RuleSet others) const { return RuleSet(bits_ & ~others.bits_); }

private:
  constexpr explicit RuleSet(std::uint32_t bits) : bits_(bits) {}
  static constexpr std::uint32_t bitOf(Rule rule) { return std::uint32_t{1} << static_cast<int>(rule); }

  std::uint32_t bits_ = 0;
};

struct Profile {
  const CostTable* costs = nullptr;
  RuleSet ruleSet;
  /// No step costs the unit less.
  Points cheapestStep = 1;
};

} // namespace tilereach
