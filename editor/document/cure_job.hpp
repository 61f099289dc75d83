#pragma once

#include "editor/document/background_job.hpp"
#include "editor/document/document.hpp"
#include "smoother/checks/checks.hpp"

namespace camber::editor {

/// Looks for a problem's cure off the window's thread, and makes it as one undo step. An edit calls it off.
class CureJob : public QObject {
    Q_OBJECT

public:
    explicit CureJob(Document& document);

    void start(const Problem& problem);

signals:
    /// No change would help, as a notice has said.
    void failed();

private:
    Document& document_;
    BackgroundJob job_;
};

} // namespace camber::editor
