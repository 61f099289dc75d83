#include "smoother/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace camber {

void parallelFor(std::size_t count, std::size_t grain, unsigned threads,
                 const std::function<void(std::size_t, std::size_t)>& work) {
    const std::size_t ranges = (count + grain - 1) / grain;
    std::vector<std::exception_ptr> failures(ranges);
    std::atomic<std::size_t> next = 0;
    const auto takeRanges = [&] {
        for (std::size_t range = next++; range < ranges; range = next++) {
            try {
                work(range * grain, std::min(count, (range + 1) * grain));
            } catch (...) {
                failures[range] = std::current_exception();
                next = ranges;
            }
        }
    };
    {
        const std::size_t cores = threads > 0 || ranges < 2 ? threads : std::thread::hardware_concurrency();
        std::vector<std::jthread> workers;
        while (workers.size() + 1 < std::min(cores, ranges)) {
            workers.emplace_back(takeRanges);
        }
        takeRanges();
    }
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

} // namespace camber
