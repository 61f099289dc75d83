#include "editor/document/background_job.hpp"

#include "editor/document/current_error.hpp"

#include <algorithm>

namespace camber::editor {

BackgroundJob::BackgroundJob(Failure failed) : failed_(std::move(failed)) {
    thread_.setMaxThreadCount(1);
    thread_.setThreadPriority(QThread::LowPriority);
}

BackgroundJob::~BackgroundJob() {
    cancel();
    thread_.waitForDone();
}

void BackgroundJob::start(Work work) {
    cancel();
    cancelled_ = std::make_shared<std::atomic<bool>>();
    thread_.start([this, work = std::move(work), cancelled = cancelled_] {
        QMetaObject::invokeMethod(this, [deliver = deliveryOf(work, *cancelled), cancelled] {
            if (!*cancelled) {
                deliver();
            }
        });
    });
}

BackgroundJob::Delivery BackgroundJob::deliveryOf(const Work& work, const std::atomic<bool>& cancelled) const {
    try {
        return work(cancelled);
    } catch (...) {
        return [this, error = currentError()] { failed_(error); };
    }
}

void BackgroundJob::cancel() {
    *cancelled_ = true;
    thread_.clear();
}

unsigned backgroundThreads() {
    return std::max(QThread::idealThreadCount() - 1, 1);
}

} // namespace camber::editor
