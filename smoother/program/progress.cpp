#include "smoother/program/progress.hpp"

#include "trackformat/system.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace camber {
namespace {

constexpr std::chrono::milliseconds kTick(250);
constexpr const char* kClearLine = "\r\x1B[K";

} // namespace

Progress::Progress(bool wanted) {
    if (wanted && isTerminal(stderr)) {
        ticker_ = std::thread([this, finished = finish_.get_future()] { tickUntil(finished); });
    }
}

Progress::~Progress() {
    if (ticker_.joinable()) {
        finish_.set_value();
        ticker_.join();
    }
}

void Progress::show(const char* stage, double share) {
    stage_ = stage;
    share_ = share;
}

void Progress::tickUntil(const std::future<void>& finished) const {
    int ticks = 0;
    while (finished.wait_for(kTick) == std::future_status::timeout) {
        const double share = share_;
        const std::string line = fmt::format("{}{}{} ({:.1f} s)", kClearLine, stage_.load(),
                                             share > 0.0 ? fmt::format(" {:.0f}%", 100.0 * share) : "",
                                             std::chrono::duration<double>(++ticks * kTick).count());
        std::fputs(line.c_str(), stderr);
    }
    if (ticks > 0) {
        std::fputs(kClearLine, stderr);
    }
}

} // namespace camber
