#include "scene/name_index.hpp"

namespace tilereach {

void NameIndex::add(std::string_view name) { indices_.emplace(name, count_++); }

int NameIndex::find(std::string_view name) const {
  const auto found = indices_.find(name);
  return found == indices_.end() ? -1 : found->second;
}

} // namespace tilereach
