#include "scene/bounds_check.hpp"

#include "scene/validate.hpp"

namespace tilereach {

Error BoundsCheck::error(const std::string& part) const {
  std::string field = part + '.' + name_;
  for (const int index : {weapon_, end_}) {
    if (index >= 0) field = fieldOf(field, index);
  }
  return outOfRange(field, bounds_.least, bounds_.most);
}

void BoundsCheck::operator()(const char* name, Points value, Hundredths bounds) {
  if (fails() || (value >= bounds.least && value <= bounds.most)) return;
  name_ = name;
  bounds_ = bounds;
}

void BoundsCheck::operator()(const char* name, int value, Whole bounds) {
  (*this)(name, points(std::clamp(value, bounds.least - 1, bounds.most + 1)),
          Hundredths{points(bounds.least), points(bounds.most)});
}

void BoundsCheck::operator()(const char* name, const std::optional<Attack>& attack) {
  if (!attack) return;
  const auto count = static_cast<int>(attack->weapons.size());
  (*this)("attack.length", count, Whole{0, limits::weapons});
  for (int weapon = 0; weapon < count && !fails(); ++weapon) {
    const AttackReach reach = attack->weapons[weapon];
    (*this)(name, reach.min, Whole{0, limits::attackDistance});
    const int end = fails() ? 0 : 1;
    if (!fails()) (*this)(name, reach.max, Whole{reach.min, limits::attackDistance});
    if (!fails()) continue;
    weapon_ = count > 1 ? weapon : -1;
    end_ = end;
  }
}

} // namespace tilereach
