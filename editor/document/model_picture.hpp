#pragma once

#include "trackformat/model.hpp"

#include <QImage>

#include <map>
#include <memory>
#include <utility>

namespace camber::editor {

// These need no OpenGL, and work on any thread. Round the model the picture is clear.

/// From the front, a little above and to one side, in the middle of a square.
[[nodiscard]] QImage drawPortrait(const Model& model, int pixels);
/// From above, with +z downward. Its bounds fill the picture, whose longer side has so many pixels.
[[nodiscard]] QImage drawFromAbove(const Model& model, int pixels);

/// Keeps views from above, each at about the size at which it is shown.
class ViewsFromAbove {
public:
    [[nodiscard]] const QImage& of(const std::shared_ptr<const Model>& model, double pixels);

private:
    std::map<std::pair<std::shared_ptr<const Model>, int>, QImage> views_;
};

} // namespace camber::editor
