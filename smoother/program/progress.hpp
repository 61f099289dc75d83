#pragma once

#include <atomic>
#include <future>
#include <thread>

namespace camber {

/// While it lives, keeps one line on a terminal's standard error that says what a long run is doing.
class Progress {
public:
    explicit Progress(bool wanted);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// `stage` must outlive this object. `share` runs from 0 to 1; 0 shows none.
    void show(const char* stage, double share = 0.0);

private:
    void tickUntil(const std::future<void>& finished) const;

    std::atomic<const char*> stage_ = "";
    std::atomic<double> share_ = 0.0;
    std::promise<void> finish_;
    std::thread ticker_;
};

} // namespace camber
