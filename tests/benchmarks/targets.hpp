#pragma once

#include <fmt/format.h>

#include <string_view>

namespace camber::test {

/// Prints whether a benchmark's targets are met, and remembers a miss for its exit status.
class Targets {
public:
    void report(bool met, std::string_view target) {
        fmt::print("  target, {}: {}\n", target, met ? "met" : "MISSED");
        anyMissed_ = anyMissed_ || !met;
    }

    void atLeast(double value, double limit) { report(value >= limit, fmt::format("{:.3g} or more", limit)); }
    void atMost(double value, double limit) { report(value <= limit, fmt::format("at most {:.3g}", limit)); }

    [[nodiscard]] int exitStatus() const { return anyMissed_ ? 1 : 0; }

private:
    bool anyMissed_ = false;
};

} // namespace camber::test
