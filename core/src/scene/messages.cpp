#include "scene/messages.hpp"

#include <algorithm>
#include <cstdlib>

namespace tilereach {
namespace {

std::string formatHundredths(std::int64_t value) {
  const std::int64_t size = std::abs(value);
  std::string text = (value < 0 ? "-" : "") + std::to_string(size / 100);
  if (size % 100 != 0) (text += '.') += static_cast<char>('0' + size / 10 % 10);
  if (size % 10 != 0) text += static_cast<char>('0' + size % 10);
  return text;
}

} // namespace

std::shared_ptr<const Error> detail::shared(Error&& error) { return std::make_shared<const Error>(std::move(error)); }

std::string formatPoints(Points value) { return formatHundredths(value); }

Notice notice(const char* code, std::string_view wording, std::initializer_list<Fact> facts) {
  Notice made{code, {}, {}};
  for (const Fact& fact : facts) {
    made.params.push_back(
        {fact.name, fact.isNumber ? formatHundredths(fact.hundredths) : std::string(fact.text), fact.isNumber});
  }
  for (std::size_t open = wording.find('{'); open != std::string_view::npos; open = wording.find('{')) {
    const std::size_t close = wording.find('}', open);
    made.message += wording.substr(0, open);
    for (const Param& param : made.params) {
      if (param.name == wording.substr(open + 1, close - open - 1)) made.message += param.value;
    }
    wording.remove_prefix(close + 1);
  }
  made.message += wording;
  return made;
}

Error failure(const char* code, std::string_view wording, std::initializer_list<Fact> facts) {
  return {notice(code, wording, facts)};
}

Error tooManyTiles() {
  return failure("limit.side", "A side of the map can be at most {most} tiles.", {{"most", limits::side}});
}

Error tooManyTerrains() {
  return failure("limit.terrains", "A map can have at most {most} terrains.", {{"most", limits::terrains}});
}

Error tooMany(const char* code, int most, std::string_view what) {
  return failure(code, std::string("A scene can have at most {most} ").append(what).append("."), {{"most", most}});
}

Error tooManyUnits() { return tooMany("limit.units", limits::units, "units"); }

Error errorOf(const Deadline& deadline) {
  if (deadline.wasCancelled()) return failure("cancelled", "The work was cancelled.");
  return failure("limit.work",
                 "This would take minutes, or at least more than the limit of {seconds} seconds. "
                 "Use fewer MP, fewer units or a smaller map.",
                 {Fact::ofPoints("seconds", static_cast<Points>(std::min(deadline.limit() * 100 + 0.5, 2e9)))});
}

Error outOfRange(std::string_view field, Points least, Points most) {
  return failure("scene.range", "{field} must be from {least} to {most}.",
                 {{"field", field}, Fact::ofPoints("least", least), Fact::ofPoints("most", most)});
}

std::string excerpt(std::string_view text) {
  std::size_t length = 60;
  if (text.size() <= length) return std::string(text);
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length;
  return std::string(text.substr(0, length)) + "...";
}

} // namespace tilereach
