#include "editor/document/background_job.hpp"

namespace camber::editor {

BackgroundJob::BackgroundJob() {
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
        QMetaObject::invokeMethod(this, [deliver = work(*cancelled), cancelled] {
            if (!*cancelled) {
                deliver();
            }
        });
    });
}

void BackgroundJob::cancel() {
    *cancelled_ = true;
    thread_.clear();
}

} // namespace camber::editor
