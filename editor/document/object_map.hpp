#pragma once

#include "editor/document/built_road.hpp"
#include "trackformat/model.hpp"

#include <array>
#include <memory>
#include <vector>

namespace camber::editor {

/// One copy of an object, where it stands.
struct StandingObject {
    std::shared_ptr<const Model> model = {};
    Box box = {};                          ///< Round the model, in its own frame.
    glm::dvec3 position = {0.0, 0.0, 0.0}; ///< m, in the layout's coordinates.
    double yaw = 0.0;                      ///< As SceneryObject's.
    glm::dvec3 scale = {1.0, 1.0, 1.0};

    [[nodiscard]] glm::dvec3 front() const { return {std::sin(yaw), 0.0, std::cos(yaw)}; }
    /// From the model's frame to the layout's, and back.
    [[nodiscard]] glm::dvec3 placed(const glm::dvec3& point) const;
    [[nodiscard]] glm::dvec3 local(const glm::dvec3& place) const;
    /// The corners of its box, at the height of its origin.
    [[nodiscard]] std::array<glm::dvec3, 4> footprint() const;
    /// m from its origin to its farthest point along a level direction.
    [[nodiscard]] double reachAlong(const glm::dvec3& direction) const;
};

[[nodiscard]] StandingObject standingObjectOf(const Track& track, const SceneryObject& object,
                                              std::shared_ptr<const Model> model, const Box& box);

/// Where the lines of `[objects]` stand, by the smoother's own rule but without waiting for it. It follows a layout
/// through its edits, and places again only the lines that have changed.
class ObjectMap {
public:
    ObjectMap();
    ~ObjectMap();

    /// `road` may be that of a moment ago.
    void update(const Layout& layout, const BuiltRoad& road);

    [[nodiscard]] std::size_t lineCount() const { return lines_.size(); }
    /// In the order of their row. None if there is no road.
    [[nodiscard]] const std::vector<StandingObject>& copiesOf(std::size_t line) const { return lines_[line].copies; }
    /// Likewise for a line that is not in the layout.
    [[nodiscard]] std::vector<StandingObject> place(const ObjectLine& line) const;

private:
    struct Placer;
    struct PlacedLine {
        std::optional<ObjectLine> line = {};
        std::vector<StandingObject> copies = {};
    };

    BuiltRoad road_;
    std::shared_ptr<const Assets> assets_;
    mutable std::unique_ptr<Placer> placer_; ///< Made when it is first needed.
    std::vector<PlacedLine> lines_;
};

} // namespace camber::editor
