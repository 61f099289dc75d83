#pragma once

#include <cstddef>
#include <functional>

namespace camber {

/// Calls work(begin, end) for ranges of `grain` items that cover 0 to `count`, on up to `threads` threads (0: one
/// for each core). The ranges do not depend on the thread count. If calls throw, the earliest range's exception is
/// passed on.
void parallelFor(std::size_t count, std::size_t grain, unsigned threads,
                 const std::function<void(std::size_t, std::size_t)>& work);

} // namespace camber
