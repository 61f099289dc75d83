#pragma once

#include "editor/document/document.hpp"
#include "editor/document/trailing_job.hpp"

namespace camber::editor {

/// Gives a document its whole road, off the window's thread: in the sky after each pause in editing, and on land
/// between pauses too, so that the land follows a drag.
class RoadBuilder : public QObject {
public:
    RoadBuilder(Document& document, BackgroundJob::Failure failed);

    /// Tries again if the land could not be made, since its file may have turned up.
    void retryLand();

private:
    [[nodiscard]] BackgroundJob::Work nextWork();

    Document& document_;
    bool retrying_ = false;
    TrailingJob job_;
};

} // namespace camber::editor
