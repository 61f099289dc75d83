#include "game/physics/hull_pair.hpp"

#include <algorithm>
#include <limits>

namespace camber {
namespace {

constexpr double kFarOff = std::numeric_limits<double>::infinity();

/// Follows a straight move against every plane that could separate two hulls.
class Sweep {
public:
    explicit Sweep(const Vec3& travel) : travel_(travel) {}

    /// `axis` points from the first hull to the second, and `gap` is between them along it. `handicap` holds an
    /// axis back in a near tie.
    void add(const Vec3& axis, double gap, double handicap = 0.0) {
        const double closing = -glm::dot(axis, travel_);
        if (gap > 0.0) {
            const double share = closing > 0.0 ? gap / closing : kFarOff;
            if (share > enter_) {
                enter_ = share;
                axis_ = axis;
                gap_ = gap;
            }
            return;
        }
        leave_ = closing < 0.0 ? std::min(leave_, gap / closing) : leave_;
        if (enter_ == 0.0 && gap - handicap > gap_) {
            axis_ = axis;
            gap_ = gap;
        }
    }

    [[nodiscard]] bool missed() const { return enter_ > leave_; }
    [[nodiscard]] HullContact meeting() const { return {.normal = -axis_, .gap = gap_, .share = enter_}; }

private:
    Vec3 travel_;
    double enter_ = 0.0;
    double leave_ = 1.0;
    Vec3 axis_ = {0.0, 1.0, 0.0};
    double gap_ = -kFarOff;
};

double lowestAlong(const Hull& hull, const Vec3& direction) {
    double lowest = kFarOff;
    for (const Vec3& point : hull.points) {
        lowest = std::min(lowest, glm::dot(point, direction));
    }
    return lowest;
}

/// `placed` is the second hull's pose in the first's frame, here and below.
void sweepFaces(const Hull& first, const Hull& second, const Pose& placed, Sweep& sweep) {
    const Quat back = glm::conjugate(placed.orientation);
    for (const HullFace& face : first.faces) {
        sweep.add(face.normal, face.heightOf(placed.position) + lowestAlong(second, back * face.normal));
    }
    for (const HullFace& face : second.faces) {
        const Vec3 normal = placed.orientation * face.normal;
        sweep.add(-normal, lowestAlong(first, normal) - glm::dot(normal, placed.position) - face.offset);
    }
}

/// Two edges can separate the hulls only if their arcs cross on the sphere of normals.
/// After Gregorius, "The Separating Axis Test between Convex Polyhedra", 2013.
void sweepEdges(const Hull& first, const Hull& second, const Pose& placed, Sweep& sweep) {
    constexpr double kFacesPreferred = 0.005; // m
    for (const HullEdge& theirs : second.edges) {
        const Vec3 c = placed.orientation * -second.faces[theirs.faces[0]].normal;
        const Vec3 d = placed.orientation * -second.faces[theirs.faces[1]].normal;
        const Vec3 theirArc = glm::cross(d, c);
        const Vec3 theirPoint = placed.toWorld(second.points[theirs.ends[0]]);
        for (const HullEdge& ours : first.edges) {
            const Vec3& a = first.faces[ours.faces[0]].normal;
            const Vec3& b = first.faces[ours.faces[1]].normal;
            const double bSide = glm::dot(b, theirArc);
            if (glm::dot(a, theirArc) * bSide >= 0.0) {
                continue;
            }
            const Vec3 ourArc = glm::cross(b, a);
            const double cSide = glm::dot(c, ourArc);
            const Vec3 across = glm::cross(ourArc, theirArc);
            if (cSide * glm::dot(d, ourArc) < 0.0 && cSide * bSide > 0.0 && glm::dot(across, across) > 1e-14) {
                const Vec3 axis = glm::normalize(across) * std::copysign(1.0, glm::dot(across, a + b));
                sweep.add(axis, glm::dot(axis, theirPoint - first.points[ours.ends[0]]), kFacesPreferred);
            }
        }
    }
}

/// Calls found(point), in `solid`'s frame, for the ends of each piece of `wire`'s edges inside it.
template <typename Found>
void threadEdges(const Hull& wire, const Pose& wirePose, const Hull& solid, TouchedParts& wireParts,
                 TouchedParts& solidParts, Found found) {
    // The margin catches equal boxes exactly in line, whose edges run along each other's faces.
    constexpr double kMargin = 0.02; // m
    for (std::size_t edge = 0; edge < wire.edges.size(); ++edge) {
        const std::array<std::size_t, 2>& ends = wire.edges[edge].ends;
        const std::optional<ClippedSegment> piece =
            solid.clip(wirePose.toWorld(wire.points[ends[0]]), wirePose.toWorld(wire.points[ends[1]]), kMargin);
        for (std::size_t end = 0; piece && end < 2; ++end) {
            wireParts.edges.set(edge);
            if (piece->faces[end]) {
                solidParts.faces.set(*piece->faces[end]);
            }
            found(piece->ends[end]);
        }
    }
}

void findPoints(const Hull& first, const Hull& second, const Pose& placed, HullContact& meeting) {
    // Diagonals, so that a rectangular patch gives its four corners.
    const Vec3 u = perpendicularTo(meeting.normal);
    const Vec3 v = glm::cross(meeting.normal, u);
    const std::array<Vec3, 4> ways = {u + v, -u - v, u - v, v - u};
    std::array<double, 4> farthest = {-kFarOff, -kFarOff, -kFarOff, -kFarOff};
    meeting.points.fill(0.5 * placed.position);
    const auto keep = [&](const Vec3& point) {
        for (std::size_t i = 0; i < ways.size(); ++i) {
            if (glm::dot(ways[i], point) > farthest[i]) {
                farthest[i] = glm::dot(ways[i], point);
                meeting.points[i] = point;
            }
        }
    };
    const Pose inverse = {placed.toLocal(Vec3(0.0)), glm::conjugate(placed.orientation)};
    threadEdges(second, placed, first, meeting.secondParts, meeting.firstParts, keep);
    threadEdges(first, inverse, second, meeting.firstParts, meeting.secondParts,
                [&](const Vec3& point) { keep(placed.toWorld(point)); });
}

} // namespace

std::optional<HullContact> collideHulls(const Hull& first, const Pose& firstPose, const Hull& second,
                                        const Pose& secondPose, const Vec3& travel) {
    if (glm::distance(firstPose.position, secondPose.position) > first.radius + second.radius + glm::length(travel)) {
        return std::nullopt;
    }
    const Quat toFirst = glm::conjugate(firstPose.orientation);
    Pose placed = {firstPose.toLocal(secondPose.position), toFirst * secondPose.orientation};
    Sweep sweep(toFirst * travel);
    sweepFaces(first, second, placed, sweep);
    if (!sweep.missed()) {
        sweepEdges(first, second, placed, sweep);
    }
    if (sweep.missed()) {
        return std::nullopt;
    }
    HullContact meeting = sweep.meeting();
    placed.position += toFirst * travel * meeting.share;
    findPoints(first, second, placed, meeting);
    meeting.normal = firstPose.orientation * meeting.normal;
    for (Vec3& point : meeting.points) {
        point = firstPose.toWorld(point);
    }
    return meeting;
}

} // namespace camber
