#include "editor/document/distances.hpp"

#include "course/abreast.hpp"
#include "course/centre_line.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/timing_edits.hpp"
#include "trackformat/layout_edits.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

/// A number that would change by less stays as it was typed.
constexpr double kUnmovedMetres = 0.1;

double distanceNearestInSpace(const Track& lap, const glm::dvec3& place) {
    const double distance = roundedTo(nearestOn(lap, place - lap.origin).distance, kUnmovedMetres);
    return lap.closed && distance > lap.length() - kUnmovedMetres ? 0.0 : distance;
}

} // namespace

void keepRoadsidePlaces(Layout& layout, const Layout& before) {
    if (!hasDistances(before)) {
        return;
    }
    const BuiltRoad old = BuiltRoad::bareLap(before);
    const BuiltRoad now = BuiltRoad::bareLap(layout);
    if (!old.exists() || !now.exists()) {
        return;
    }
    const auto kept = [&](double distance) {
        const double moved =
            distanceNearestInSpace(now.track(), old.pointAt(wrapDistance(old.track(), distance)).position);
        return std::abs(moved - distance) <= kUnmovedMetres ? distance : moved;
    };
    if (before.start) {
        layout.start = kept(*before.start);
    }
    if (before.sectors && layout.sectors) {
        std::ranges::transform(*before.sectors, layout.sectors->begin(), kept);
    }
    for (std::size_t index = 0; index < layout.objects.size(); ++index) {
        ObjectLine& line = layout.objects[index];
        const ObjectLine& was = before.objects[index];
        if (was.anchor == Anchor::Road) {
            line.distance = kept(was.distance);
        }
        if (was.anchor == Anchor::Road && was.repeat && line.repeat) {
            const bool runsToEnd = was.repeat->to > old.track().length() - kUnmovedMetres;
            line.repeat->to =
                runsToEnd ? std::max(was.repeat->to, std::ceil(now.track().length())) : kept(was.repeat->to);
        }
    }
}

bool keepStartLine(Layout& layout, const BuiltRoad& before) {
    const BuiltRoad now = BuiltRoad::bareLap(layout);
    if (!before.exists() || !now.exists()) {
        return true;
    }
    const glm::dvec3 place = before.pointAt(timingLinesOf(before.track()).front()).position;
    const double distance = distanceNearestInSpace(now.track(), place);
    if (glm::distance(now.pointAt(distance).position, place) > layout.width / 2.0) {
        return false;
    }
    // A road with no timing lines starts at its first corner, and needs no key to say so.
    if (!layout.start && (before.track().timing || distance > kUnmovedMetres)) {
        layout.start = distance;
    }
    return true;
}

} // namespace camber::editor
