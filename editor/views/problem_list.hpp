#pragma once

#include "editor/document/cure_job.hpp"
#include "editor/document/review.hpp"

#include <QListWidget>

#include <memory>

namespace camber::editor {

/// What the checks have found, errors first, with a button under each that has a cure. The title has their count.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    /// Shows what it is filled with, and offers no cures.
    ProblemList();
    ProblemList(Document& document, const Review& review);

    void fill(const std::vector<Problem>& problems);

    [[nodiscard]] QSize sizeHint() const override { return {240, 150}; }

signals:
    void chosen(const Problem& problem);

private:
    void addCureButton(const QString& name, const Problem& problem);
    void disableButtons();

    Document* document_ = nullptr;
    std::unique_ptr<CureJob> cure_;
    std::vector<Problem> listed_;
};

} // namespace camber::editor
