#include "editor/document/trailing_job.hpp"

#include <utility>

namespace camber::editor {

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
    delay_.start(delayMilliseconds);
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
    if (wanted_ && !delay_.isActive()) {
        delay_.start(0);
    }
}

} // namespace camber::editor
