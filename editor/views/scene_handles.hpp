// Moving and raising corners and ground points in the 3D view.
#pragma once

#include "editor/tools/drag.hpp"
#include "editor/tools/sight.hpp"

#include <memory>

namespace camber::editor {

/// It stands on a stalk above the first selected corner or ground point.
struct RaiseHandle {
    glm::dvec3 root = {0.0, 0.0, 0.0};  ///< m
    glm::dvec3 place = {0.0, 0.0, 0.0}; ///< m
};

/// Of a corner or a ground point; none if it is gone.
[[nodiscard]] std::optional<glm::dvec3> positionOfItem(const Layout& layout, const Item& item);

[[nodiscard]] std::optional<RaiseHandle> raiseHandleOf(const Document& document, const Sight& sight);

/// A drag that raises or lowers the selection. Null unless the press is on the handle.
[[nodiscard]] std::unique_ptr<Drag> pressRaiseHandle(Document& document, const Sight& sight, const QPointF& pixel);

/// Selects a corner or a ground point, and starts a drag that moves the selection on the level. Null if it is gone.
[[nodiscard]] std::unique_ptr<Drag> pressMarkedItem(Document& document, const Sight& sight, const Item& item,
                                                    Qt::KeyboardModifiers modifiers);

} // namespace camber::editor
