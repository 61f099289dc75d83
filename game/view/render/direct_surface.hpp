#pragma once

#include "game/view/render/renderer.hpp"

#include <QOpenGLWidget>
#include <QPointer>
#include <QWindow>

namespace camber {

/// A bare window laid over a QOpenGLWidget, which takes no input and is drawn with the widget's own context.
/// Qt blends each frame of the widget with the rest of its window, which costs a software renderer as much as the
/// whole scene does. Frames drawn here go straight to the screen, but they hide any widget above them.
class DirectSurface {
public:
    explicit DirectSurface(QOpenGLWidget& widget);
    ~DirectSurface();
    DirectSurface(const DirectSurface&) = delete;
    DirectSurface& operator=(const DirectSurface&) = delete;

    /// Needs the widget's context current.
    [[nodiscard]] static bool isWorthwhile();

    /// Calls `paint` and shows the result. Returns false, and does neither, until the surface is on the screen.
    bool draw(const std::function<void(const RenderTarget&)>& paint);

private:
    QOpenGLWidget& widget_;
    QPointer<QWindow> window_; ///< It dies with its parent, if that goes first.
};

} // namespace camber
