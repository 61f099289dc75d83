#pragma once

#include "editor/document/background_job.hpp"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>

namespace camber::editor {

/// Edits that are nearer each other than this are taken for one run of them.
inline constexpr int kEditPauseMilliseconds = 120;

/// Background work that trails something which keeps changing. Work that has begun is finished and delivered, so
/// results still arrive during a drag; all that was asked for meanwhile is done once, afterward. While requests
/// keep coming it rests between runs, since the window may need every core to draw.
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
    QElapsedTimer sinceStart_;
    QDeadlineTimer rest_;
    QTimer delay_;
    BackgroundJob job_;
};

} // namespace camber::editor
