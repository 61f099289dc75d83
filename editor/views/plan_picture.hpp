#pragma once

#include "editor/document/picture.hpp"
#include "editor/tools/plan_camera.hpp"

#include <QImage>

namespace camber::editor {

/// Throws Error if the file is no picture that Qt can read.
[[nodiscard]] QImage readPicture(const QString& file);

/// The tracing picture under a plan.
class PlanPicture {
public:
    /// Takes the words of Layout::picture, and reads the file if it is another. Throws Error once if it cannot.
    void show(const std::string& words);

    void paint(QPainter& painter, const PlanCamera& camera);

    /// None while there is no picture to show.
    [[nodiscard]] std::optional<Bounds> bounds() const;

private:
    Picture picture_;
    QImage image_;
    QImage scaled_; ///< The whole plan's size, for scaledFor_. Scaling for every frame would slow a drag.
    PlanCamera scaledFor_;
};

} // namespace camber::editor
