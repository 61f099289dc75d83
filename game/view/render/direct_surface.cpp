#include "game/view/render/direct_surface.hpp"

#include <QGuiApplication>

namespace camber {

DirectSurface::DirectSurface(QOpenGLWidget& widget)
    : widget_(widget), window_(new QWindow(widget.window()->windowHandle())) {
    window_->setSurfaceType(QSurface::OpenGLSurface);
    window_->setFormat(widget.context()->format());
    window_->setFlags(Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
}

DirectSurface::~DirectSurface() {
    delete window_;
}

bool DirectSurface::isWorthwhile() {
    return Renderer::isSoftware() && QGuiApplication::platformName() == "xcb";
}

bool DirectSurface::draw(const std::function<void(const RenderTarget&)>& paint) {
    if (!window_) {
        return false;
    }
    const QRect place(widget_.mapTo(widget_.window(), QPoint()), widget_.size());
    if (window_->geometry() != place) {
        window_->setGeometry(place);
    }
    window_->setVisible(true);
    QOpenGLContext& context = *widget_.context();
    if (!window_->isExposed() || !context.makeCurrent(window_)) {
        return false;
    }
    paint({0, place.size() * widget_.devicePixelRatio(), static_cast<float>(widget_.devicePixelRatio())});
    context.swapBuffers(window_);
    return true;
}

} // namespace camber
