#pragma once

#include "trackformat/layout.hpp"
#include "trackformat/track.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace camber::editor {

/// A rectangle on the plan, as x and z in a track's own coordinates.
struct PlanBox {
    glm::vec2 low = {0.0F, 0.0F};  ///< m
    glm::vec2 high = {0.0F, 0.0F}; ///< m
};

enum class StructureKind : std::uint8_t { Bridge, Tunnel };

struct Structure {
    StructureKind kind = StructureKind::Bridge;
    RowRange rows = {};
};

/// The land of a finished track, as the plan and the profile ask about it. It never changes, so threads may share it.
class LandMap {
public:
    /// The track must have ground.
    explicit LandMap(std::shared_ptr<const Track> track);

    [[nodiscard]] const Track& track() const { return *track_; }
    [[nodiscard]] const std::shared_ptr<const Track>& sharedTrack() const { return track_; }

    /// m, in the layout's coordinates. None where the road lies in the land, and beyond the horizon.
    [[nodiscard]] std::optional<double> heightAt(const glm::dvec3& place) const;

    /// The land's heights (m) under the centre line, or over a tunnel, evenly spaced from the start to the end.
    [[nodiscard]] const std::vector<double>& section() const { return section_; }

    /// Visits every triangle of the ground that touches the box, and some that are near it.
    void visitTrianglesNear(const PlanBox& box, const std::function<void(const glm::uvec3&)>& visit) const;

private:
    void measureSection();

    std::shared_ptr<const Track> track_;
    /// A box of the first level holds a run of triangles, and one of a later level a run of the level before.
    std::vector<std::vector<PlanBox>> levels_;
    std::vector<double> section_;
};

/// The bridges and tunnels of `built` in driving order, in the rows of `road`, which may be newer or have another
/// level. None if it has gained or lost spans.
[[nodiscard]] std::vector<Structure> structuresOf(const Track& built, const Track& road);

/// The weights of a triangle's corners that give `point` on the plan. All are at least 0 inside it.
[[nodiscard]] glm::dvec3 weightsOnPlan(const Mesh& mesh, const glm::uvec3& triangle, const glm::dvec2& point);

} // namespace camber::editor
