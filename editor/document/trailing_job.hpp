#pragma once

#include "editor/document/background_job.hpp"

#include <QTimer>

namespace camber::editor {

/// Background work that trails something which keeps changing. Work that has begun is finished and delivered, so
/// results still arrive during a drag; all that was asked for meanwhile is done once, afterward.
class TrailingJob : public QObject {
public:
    /// Runs on the window's thread when the work is about to start, and so takes the newest state. May give none.
    using Preparation = std::function<BackgroundJob::Work()>;

    TrailingJob(Preparation prepare, BackgroundJob::Failure failed);

    void request(int delayMilliseconds = 0);
    void cancel();

private:
    void start();
    void finish();

    Preparation prepare_;
    bool running_ = false;
    bool wanted_ = false;
    QTimer delay_;
    BackgroundJob job_;
};

} // namespace camber::editor
