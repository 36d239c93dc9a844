// Finds things by name.
#pragma once

#include <map>
#include <string_view>

namespace tilereach {

/// The index of each name in the order of adding. The names must outlive it.
class NameIndex {
public:
  template <class Items, class Name> NameIndex(const Items& items, Name name) {
    for (const auto& item : items) add(item.*name);
  }

  /// Of the first with that name; -1 if there is none.
  int find(std::string_view name) const;

private:
  void add(std::string_view name);

  std::map<std::string_view, int> indices_;
  int count_ = 0;
};

} // namespace tilereach
