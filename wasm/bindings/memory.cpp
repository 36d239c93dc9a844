// Counts the heap, and handles running out of it. Nothing here can unwind, so the wrapper is told, puts the memory back
// as it was at the start, and throws through the calls that are under way. src/runtime/runtime.ts has that side.
#include "cache.hpp"

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <malloc.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses the names.
extern "C" int __real_emscripten_resize_heap(std::size_t size);

extern "C" int __wrap_emscripten_resize_heap(std::size_t size) {
  if (__real_emscripten_resize_heap(size) == 0) emscripten::val::module_property("onOutOfMemory")();
  return 1;
}
// NOLINTEND(bugprone-reserved-identifier)

namespace {

std::size_t allocated = 0;

std::intptr_t heapEnd() { return reinterpret_cast<std::intptr_t>(sbrk(0)); }

} // namespace

void* operator new(std::size_t size) {
  void* const memory = malloc(size);
  allocated += malloc_usable_size(memory);
  return memory;
}

void operator delete(void* memory) noexcept {
  allocated -= malloc_usable_size(memory);
  free(memory);
}

std::size_t tilereach::wasm::allocatedBytes() { return allocated; }

EMSCRIPTEN_BINDINGS(memory) { emscripten::function("heapEnd", heapEnd); }
