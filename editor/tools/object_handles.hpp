// Objects under the pointer, alike in the plan and in 3D.
#pragma once

#include "editor/tools/drag.hpp"
#include "editor/tools/sight.hpp"

#include <QString>

#include <memory>
#include <string>
#include <vector>

namespace camber::editor {

enum class ObjectHandleKind : std::uint8_t { Turn, Size, Repeat };

struct ObjectHandle {
    ObjectHandleKind kind = ObjectHandleKind::Turn;
    glm::dvec3 place = {0.0, 0.0, 0.0}; ///< m
    glm::dvec3 root = {0.0, 0.0, 0.0};  ///< m; the copy that it belongs to.
};

struct PickedObject {
    std::size_t line = 0;
    std::size_t copy = 0;
};

[[nodiscard]] QString nameOf(ObjectHandleKind kind);

/// None unless one line, and nothing else, is selected.
[[nodiscard]] std::vector<ObjectHandle> objectHandlesOf(const Document& document, const Sight& sight);
[[nodiscard]] std::optional<ObjectHandle> objectHandleAt(const Document& document, const Sight& sight,
                                                         const QPointF& pixel);
/// The nearest to the eye.
[[nodiscard]] std::optional<PickedObject> objectAtPixel(const Document& document, const Sight& sight,
                                                        const QPointF& pixel);

/// A drag whose edit is told where the pointer has taken `grabbed`, on the level.
[[nodiscard]] std::unique_ptr<Drag> dragPlace(
    Document& document, const Sight& sight, const QString& name, const glm::dvec3& grabbed,
    const std::function<void(EditState&, const glm::dvec3&)>& edit, const std::function<void()>& clicked = [] {});

/// What a press on an object, or on a handle of the selected one, starts. Null if it is on neither.
[[nodiscard]] std::unique_ptr<Drag> pressObject(Document& document, const Sight& sight, const QPointF& pixel,
                                                Qt::KeyboardModifiers modifiers);

/// The line that a click would add, if there is ground under the pixel.
[[nodiscard]] std::optional<ObjectLine> newObjectAt(const Document& document, const Sight& sight, const QPointF& pixel,
                                                    const std::string& model);
/// A click adds the object, and a drag a row of them along the road. Null where there is no ground.
[[nodiscard]] std::unique_ptr<Drag> dragNewObject(Document& document, const Sight& sight, const QPointF& pixel,
                                                  const std::string& model);

/// What can be done with the selected objects, in a line.
[[nodiscard]] QString objectHint();

} // namespace camber::editor
