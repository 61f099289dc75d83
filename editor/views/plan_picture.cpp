#include "editor/views/plan_picture.hpp"

#include "trackformat/error.hpp"

#include <QImageReader>
#include <QPainter>

namespace camber::editor {

QImage readPicture(const QString& file) {
    QImageReader reader(file);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull()) {
        throw Error("cannot show the picture: " + reader.errorString().toLower().toStdString() +
                        "; choose a PNG or JPEG file",
                    {file.toStdString()});
    }
    return image;
}

void PlanPicture::show(const std::string& words) {
    const Picture before = std::exchange(picture_, parsePicture(words));
    if (picture_ != before) {
        scaled_ = {};
    }
    if (picture_.file != before.file) {
        image_ = {};
        if (!picture_.file.isEmpty()) {
            image_ = readPicture(picture_.file);
        }
    }
}

void PlanPicture::paint(QPainter& painter, const PlanCamera& camera) {
    if (image_.isNull()) {
        return;
    }
    if (scaled_.isNull() || scaledFor_ != camera) {
        const double pixelRatio = painter.device()->devicePixelRatioF();
        scaledFor_ = camera;
        scaled_ = QImage((camera.size * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
        scaled_.setDevicePixelRatio(pixelRatio);
        scaled_.fill(Qt::transparent);
        QPainter scaler(&scaled_);
        scaler.setRenderHint(QPainter::SmoothPixmapTransform);
        scaler.setOpacity(0.65);
        scaler.drawImage(QRectF(camera.pixelOf(bounds()->low), camera.pixelOf(bounds()->high)), image_);
    }
    painter.drawImage(0, 0, scaled_);
}

std::optional<Bounds> PlanPicture::bounds() const {
    if (image_.isNull()) {
        return std::nullopt;
    }
    const glm::dvec3 half =
        picture_.width / 2.0 * glm::dvec3(1.0, 0.0, static_cast<double>(image_.height()) / image_.width());
    return Bounds{picture_.middle - half, picture_.middle + half};
}

} // namespace camber::editor
