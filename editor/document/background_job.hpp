#pragma once

#include "trackformat/error.hpp"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace camber::editor {

/// Runs work off the window's thread. Only the newest matters: starting cancels what was started before.
class BackgroundJob : public QObject {
public:
    /// Runs on the window's thread, unless the work was cancelled.
    using Delivery = std::function<void()>;
    /// Must own all that it reads.
    using Work = std::function<Delivery(const std::atomic<bool>& cancelled)>;
    /// Runs in place of the delivery if the work throws.
    using Failure = std::function<void(const Error&)>;

    explicit BackgroundJob(Failure failed);
    ~BackgroundJob() override;

    void start(Work work);
    void cancel();

private:
    [[nodiscard]] Delivery deliveryOf(const Work& work, const std::atomic<bool>& cancelled) const;

    Failure failed_;
    std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>();
    QThreadPool thread_;
};

/// How many threads such work may use, so that one core is left to the window.
[[nodiscard]] unsigned backgroundThreads();

} // namespace camber::editor
