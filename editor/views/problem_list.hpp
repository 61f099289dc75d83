#pragma once

#include "editor/document/review.hpp"

#include <QListWidget>

namespace camber::editor {

/// What the checks have found, errors first.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemList(const Review& review);

    [[nodiscard]] QSize sizeHint() const override { return {240, 150}; }

signals:
    void chosen(const Problem& problem);

private:
    void fill(const std::vector<Problem>& problems);

    std::vector<Problem> listed_;
};

} // namespace camber::editor
