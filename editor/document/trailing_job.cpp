#include "editor/document/trailing_job.hpp"

#include <algorithm>
#include <utility>

namespace camber::editor {
namespace {

/// In lengths of the last run, which leaves the window two thirds of the time.
constexpr qint64 kRestPerRun = 2;

} // namespace

TrailingJob::TrailingJob(Preparation prepare, BackgroundJob::Failure failed)
    : prepare_(std::move(prepare)), job_([this, report = std::move(failed)](const Error& error) {
          finish();
          report(error);
      }) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &TrailingJob::start);
}

void TrailingJob::request(int delayMilliseconds) {
    wanted_ = true;
    const int restLeft = static_cast<int>(std::min<qint64>(rest_.remainingTime(), kEditPauseMilliseconds));
    delay_.start(std::max(delayMilliseconds, restLeft));
}

void TrailingJob::cancel() {
    job_.cancel();
    running_ = false;
    wanted_ = false;
}

void TrailingJob::start() {
    if (running_ || !std::exchange(wanted_, false)) {
        return;
    }
    if (BackgroundJob::Work prepared = prepare_()) {
        running_ = true;
        sinceStart_.start();
        job_.start([this, work = std::move(prepared)](const std::atomic<bool>& cancelled) {
            return [this, deliver = work(cancelled)] {
                finish();
                deliver();
            };
        });
    }
}

void TrailingJob::finish() {
    running_ = false;
    rest_.setRemainingTime(kRestPerRun * sinceStart_.elapsed());
    if (wanted_ && !delay_.isActive()) {
        request();
    }
}

} // namespace camber::editor
