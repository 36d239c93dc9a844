#include "values.hpp"

namespace tilereach::wasm {

val object(std::initializer_list<std::pair<const char*, val>> fields) {
  val made = val::object();
  for (const auto& [name, value] : fields) made.set(name, value);
  return made;
}

val toJs(const Notice& notice) {
  val params = val::object();
  for (const Param& param : notice.params) {
    params.set(param.name, param.isNumber ? val::global("Number")(param.value) : val(param.value));
  }
  return object({{"code", val(notice.code)}, {"params", params}, {"message", val(notice.message)}});
}

val toJs(const Error& error) {
  val failure = toJs(static_cast<const Notice&>(error));
  if (error.line > 0) {
    failure.set("line", error.line);
    failure.set("column", error.column);
  }
  return object({{"failure", failure}});
}

val toJs(Tile tile) { return object({{"x", val(tile.x)}, {"y", val(tile.y)}}); }
val toJs(const std::string& text) { return val(text); }
val toJs(int number) { return val(number); }
val toJs(std::optional<int> number) { return number ? val(*number) : val::null(); }
val toJs(const Route& route) { return object({{"path", toJs(route.path)}, {"stops", toJs(route.stops)}}); }

} // namespace tilereach::wasm
