// Sixteen bytes at once. One source serves SSE, NEON and wasm SIMD through the compiler's vector
// extensions; without them, plain loops give the same answers.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>

#if !defined(TILEREACH_NO_VECTORS) && (defined(__clang__) || __GNUC__ >= 12)
#define TILEREACH_VECTORS
#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSSE3__)
#include <tmmintrin.h>
#endif
#endif

namespace tilereach {

inline constexpr int lanes = 16;

#ifdef TILEREACH_VECTORS

using Bytes = std::uint8_t __attribute__((vector_size(lanes)));

inline Bytes max(Bytes a, Bytes b) { return a > b ? a : b; }
inline Bytes min(Bytes a, Bytes b) { return a < b ? a : b; }

/// Each lane's left neighbour, where `before` holds the lanes left of `here`.
inline Bytes leftNeighbours(Bytes before, Bytes here) {
  return __builtin_shufflevector(before, here, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
}

inline Bytes rightNeighbours(Bytes here, Bytes after) {
  return __builtin_shufflevector(here, after, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

#else

using Bytes = std::array<std::uint8_t, lanes>;

template <class Combine> Bytes laneByLane(Bytes a, Bytes b, Combine combine) {
  for (int lane = 0; lane < lanes; ++lane) a[lane] = static_cast<std::uint8_t>(combine(a[lane], b[lane]));
  return a;
}

inline Bytes max(Bytes a, Bytes b) { return laneByLane(a, b, [](int x, int y) { return std::max(x, y); }); }
inline Bytes min(Bytes a, Bytes b) { return laneByLane(a, b, [](int x, int y) { return std::min(x, y); }); }
inline Bytes operator+(Bytes a, Bytes b) { return laneByLane(a, b, [](int x, int y) { return x + y; }); }
inline Bytes operator-(Bytes a, Bytes b) { return laneByLane(a, b, [](int x, int y) { return x - y; }); }
inline Bytes operator&(Bytes a, Bytes b) { return laneByLane(a, b, [](int x, int y) { return x & y; }); }
inline Bytes operator|(Bytes a, Bytes b) { return laneByLane(a, b, [](int x, int y) { return x | y; }); }
inline Bytes operator^(Bytes a, Bytes b) { return laneByLane(a, b, [](int x, int y) { return x ^ y; }); }

inline Bytes leftNeighbours(Bytes before, Bytes here) {
  before[0] = before[lanes - 1];
  std::copy_n(here.begin(), lanes - 1, before.begin() + 1);
  return before;
}

inline Bytes rightNeighbours(Bytes here, Bytes after) {
  after[lanes - 1] = after[0];
  std::copy_n(here.begin() + 1, lanes - 1, after.begin());
  return after;
}

#endif

inline Bytes load(const void* from) {
  Bytes bytes;
  std::memcpy(&bytes, from, lanes);
  return bytes;
}

inline void store(void* to, Bytes bytes) { std::memcpy(to, &bytes, lanes); }

/// `even` in lanes 0, 2, 4 and so on, `odd` in the others.
inline Bytes alternating(std::uint8_t even, std::uint8_t odd) {
  return Bytes{even, odd, even, odd, even, odd, even, odd, even, odd, even, odd, even, odd, even, odd};
}

inline Bytes filled(std::uint8_t value) { return alternating(value, value); }

inline int sumOfLanes(Bytes bytes) {
  std::array<std::uint64_t, 2> halves{};
  store(halves.data(), bytes);
  constexpr std::uint64_t lowBytes = 0x00FF00FF00FF00FF;
  const std::uint64_t pairs =
      (halves[0] & lowBytes) + (halves[0] >> 8 & lowBytes) + (halves[1] & lowBytes) + (halves[1] >> 8 & lowBytes);
  return static_cast<int>(pairs * 0x0001000100010001 >> 48);
}

// Compilers do not find the single instructions for these on their own.
#if defined(TILEREACH_VECTORS) && defined(__wasm_simd128__)

#define TILEREACH_SHUFFLES
inline Bytes lessOrZero(Bytes a, Bytes b) { return Bytes(wasm_u8x16_sub_sat(v128_t(a), v128_t(b))); }
inline bool any(Bytes bytes) { return wasm_v128_any_true(v128_t(bytes)); }
inline Bytes narrow(Bytes a, Bytes b) { return Bytes(wasm_u8x16_narrow_i16x8(v128_t(a), v128_t(b))); }
inline Bytes pick(Bytes table, Bytes index) { return Bytes(wasm_i8x16_swizzle(v128_t(table), v128_t(index))); }

#elif defined(TILEREACH_VECTORS) && defined(__SSSE3__)

#define TILEREACH_SHUFFLES
inline Bytes lessOrZero(Bytes a, Bytes b) { return Bytes(_mm_subs_epu8(__m128i(a), __m128i(b))); }
inline bool any(Bytes bytes) { return _mm_movemask_epi8(__m128i(bytes == 0)) != 0xFFFF; }
inline Bytes narrow(Bytes a, Bytes b) { return Bytes(_mm_packus_epi16(__m128i(a), __m128i(b))); }
/// An index past the table gives 0, as in wasm.
inline Bytes pick(Bytes table, Bytes index) {
  return Bytes(_mm_shuffle_epi8(__m128i(table), _mm_adds_epu8(__m128i(index), _mm_set1_epi8(0x70))));
}

#else

inline Bytes lessOrZero(Bytes a, Bytes b) { return max(a, b) - b; }
inline bool any(Bytes bytes) { return sumOfLanes(bytes) != 0; }

#endif

/// `table[indices[lane]]` in each lane. The table is a whole number of vectors long.
inline Bytes lookUp(std::span<const std::uint8_t> table, const std::uint16_t* indices) {
#ifdef TILEREACH_SHUFFLES
  // Past eight shuffles, single loads are faster.
  if (table.size() <= std::size_t{8} * lanes) {
    Bytes index = narrow(load(indices), load(indices + lanes / 2));
    Bytes found = pick(load(table.data()), index);
    for (std::size_t part = lanes; part < table.size(); part += lanes) {
      index = index - filled(lanes);
      found = found | pick(load(&table[part]), index);
    }
    return found;
  }
#endif
  std::array<std::uint8_t, lanes> found{};
  for (int lane = 0; lane < lanes; ++lane) found[lane] = table[indices[lane]];
  return load(found.data());
}

} // namespace tilereach
