// The slots in which boards and ranges live. src/runtime/cache.ts decides what goes where, and can make each again.
#pragma once

#include <tilereach/range.hpp>

namespace tilereach::wasm {

using CacheSlot = int;

/// What came of filling a slot. After a failure the slot is as it was, and `lastFailure` has the error.
using Outcome = int;
inline constexpr Outcome kept = 1;
inline constexpr Outcome keptOverBudget = 2;

/// A range's slot stands for its board too.
const Board& boardAt(CacheSlot slot);
const Range& rangeAt(CacheSlot slot);

/// The range in slot 0. Each new one is solved into its buffers, and so allocates nothing.
Range& latestRange();

Outcome keep(CacheSlot slot, Result<Board> board);
Outcome keep(CacheSlot slot, Result<Range> range);

/// All that `new` has handed out and not got back.
std::size_t allocatedBytes();

} // namespace tilereach::wasm
