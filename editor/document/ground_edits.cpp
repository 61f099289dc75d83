#include "editor/document/ground_edits.hpp"

#include "editor/document/geometry.hpp"
#include "smoother/drape.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/elevation/placement.hpp"
#include "trackformat/limits.hpp"

#include <cmath>
#include <utility>

namespace camber::editor {
namespace {

/// About a millimetre.
constexpr double kLocationStepDegrees = 1e-8;

} // namespace

void setGround(Layout& layout, const std::string& ground) {
    applySetting(layout, {"ground", ground});
}

void addGroundPoint(EditState& state, const GroundPoint& point) {
    std::vector<GroundPoint>& points = state.layout.groundPoints;
    if (points.size() >= kMaxGroundPoints) {
        throw Error("a track may have at most " + std::to_string(kMaxGroundPoints) +
                    " ground points; delete some, or use an elevation file");
    }
    state.selection = Selection(groundPointItem(points.size()));
    points.push_back(point);
}

void drapeRoad(EditState& state, ElevationSource& source) {
    state.layout.elevation = source.elevationFor(state.layout);
    state = {draped(std::move(state.layout))};
    state.layout.elevation.reset();
}

void takeOffMap(Layout& layout) {
    layout.location.reset();
    if (groundKindOf(layout) == GroundKind::File) {
        setGround(layout, "land");
    }
}

void followMove(Layout& layout, const glm::dvec3& offset) {
    const bool landStays = groundKindOf(layout) == GroundKind::File;
    for (GroundPoint& point : layout.groundPoints) {
        point.position = shifted(point.position, landStays ? flattened(offset) : offset);
    }
    for (BranchLayout& branch : layout.branches) {
        for (Corner& corner : branch.corners) {
            corner.position = shifted(corner.position, offset);
        }
    }
    for (ObjectLine& line : layout.objects) {
        if (line.anchor != Anchor::Road) {
            line.position = shifted(line.position, line.anchor == Anchor::Land ? flattened(offset) : offset);
        }
    }
    if (layout.location && !landStays && flattened(offset) != glm::dvec3(0.0)) {
        const Location moved = locationOf({-offset.x, -offset.z}, *layout.location);
        layout.location = {roundedTo(moved.latitude, kLocationStepDegrees),
                           roundedTo(std::remainder(moved.longitude, 360.0), kLocationStepDegrees)};
    }
}

} // namespace camber::editor
