#pragma once

#include "editor/document/review.hpp"

#include <QListWidget>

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

    Document* document_ = nullptr;
    std::vector<Problem> listed_;
};

} // namespace camber::editor
