#include "smoother/trackside/object_placer.hpp"

#include "course/barrier_shape.hpp"
#include "course/signs.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/objects/catalogue.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <numbers>

namespace camber::trackside {
namespace {

/// With no land, an object is level with road that is this near, and else with the lowest road.
constexpr double kSkyReachMetres = 30.0;
/// Of what a model has below its sole. The rest allows for dips between the points that are tried.
constexpr double kUsableFooting = 0.85;
/// A model with no footing may have a floor, which would flicker if it were level with the land.
constexpr double kFloorLiftMetres = 0.015;

/// m along the lap that a row covers.
double rowLengthOf(const ObjectLine& line, const Track& track) {
    const double length = line.repeat->to - line.distance;
    if (!track.closed) {
        return std::abs(wrapDistance(track, line.repeat->to) - wrapDistance(track, line.distance));
    }
    // The last copy of a whole lap stops short of the first.
    const double whole = std::max(track.length() - line.repeat->every / 2.0, 0.0);
    return std::min(length < 0.0 ? wrapDistance(track, length) : length, whole);
}

float storedYaw(double radians) {
    return static_cast<float>(std::remainder(radians, 2.0 * std::numbers::pi));
}

} // namespace

Vec3 rimAt(const Track& road, double distance, std::size_t side) {
    const RoadFrame frame = heldFrameAt(road, distance);
    const Vec3 edge = frame.centre + frame.right * (side == kLeftSide ? -frame.leftWidth : frame.rightWidth);
    const std::vector<RunoffSlice>& slices = road.runoffs[side];
    if (slices.size() < 2) {
        return edge;
    }
    const double along = wrapDistance(road, distance);
    const auto next = std::ranges::upper_bound(slices.begin() + 1, slices.end() - 1, along, {}, &RunoffSlice::distance);
    const RunoffSlice& before = *(next - 1);
    const double length = next->distance - before.distance;
    const double share = length > 0.0 ? std::clamp((along - before.distance) / length, 0.0, 1.0) : 0.0;
    return glm::mix(Vec3(before.rim), Vec3(next->rim), share);
}

Vec3 outwardAt(const Track& road, double distance, std::size_t side) {
    const RoadFrame frame = frameAt(road, distance);
    // From the row itself, which turns smoothly where the steps between rows do not.
    const Vec3 row = frame.rightEdge - frame.leftEdge;
    const Vec3 level = {frame.right.x, 0.0, frame.right.z};
    const Vec3 square = unitOr(level, unitOr({-frame.forward.z, 0.0, frame.forward.x}, {1.0, 0.0, 0.0}));
    const Vec3 smooth = unitOr({row.x, 0.0, row.z}, square);
    constexpr double kFannedCosine = 0.97; // 14°: a row that is more askew is a hairpin's, or a mitre.
    const Vec3 right = glm::dot(smooth, square) > kFannedCosine ? smooth : square;
    return side == kLeftSide ? -right : right;
}

double yawToFace(const Vec3& direction) {
    return std::atan2(direction.x, direction.z);
}

std::size_t copyCountOf(const ObjectLine& line, const Track& track) {
    if (line.anchor != Anchor::Road || !line.repeat || !(line.repeat->every > 0.0)) {
        return 1;
    }
    constexpr double kRounding = 1e-6; // So that 0.3 holds three steps of 0.1.
    const double steps = rowLengthOf(line, track) / line.repeat->every + kRounding;
    return 1 + static_cast<std::size_t>(std::min(steps, static_cast<double>(kMaxObjects)));
}

ObjectPlacer::ObjectPlacer(const Track& track, LandHeight land)
    : track_(track), land_(std::move(land)), roads_(track) {}

std::optional<double> ObjectPlacer::landAt(const glm::dvec2& point) const {
    return land_ ? land_(point) : std::nullopt;
}

void ObjectPlacer::stand(SceneryObject& object, const ObjectModel& model, double level) const {
    constexpr double kSampleMetres = 5.0;
    constexpr int kMaxSteps = 8;
    const Box& base = model.base;
    const auto heightAt = [&](double across, double deep) {
        const glm::dvec2 point = planOf(pointOnTrack(object, {glm::mix<double>(base.low.x, base.high.x, across), 0.0,
                                                              glm::mix<double>(base.low.z, base.high.z, deep)}));
        const std::optional<double> land = landAt(point);
        return land ? *land : land_ ? roads_.heightNear(point, 0.0).value_or(level) : level;
    };
    const glm::dvec3 size = glm::dvec3(base.high - base.low) * glm::dvec3(object.scale);
    const int columns = static_cast<int>(std::clamp<double>(std::ceil(size.x / kSampleMetres), 1.0, kMaxSteps));
    const int rows = static_cast<int>(std::clamp<double>(std::ceil(size.z / kSampleMetres), 1.0, kMaxSteps));
    const double footing = kUsableFooting * (model.sole - model.bounds.low.y) * object.scale.y;
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    for (int column = 0; column <= columns; ++column) {
        for (int row = 0; row <= rows; ++row) {
            const double land = heightAt(1.0 * column / columns, 1.0 * row / rows);
            lowest = std::min(lowest, land);
            highest = std::max(highest, land);
        }
    }
    const double height = std::min(model.hasPlinth ? highest : heightAt(0.5, 1.0), lowest + footing);
    const double lift = land_ && footing == 0.0 ? kFloorLiftMetres : 0.0;
    object.position.y = static_cast<float>(height + lift - model.sole * object.scale.y);
}

SceneryObject ObjectPlacer::beside(SceneryObject object, const ObjectModel& model, const Track& road, double distance,
                                   std::size_t side, double offset) const {
    const Vec3 outward = outwardAt(road, distance, side);
    const Vec3 rim = rimAt(road, distance, side);
    object.position = {};
    double nearSide = HUGE_VAL;
    for (const glm::dvec2& corner : footprintOf(object, model.bounds).corners) {
        nearSide = std::min(nearSide, glm::dot(corner, planOf(outward)));
    }
    const Vec3 position = rim + (offset - nearSide) * outward;
    object.position = position;

    // What is moved in over the road stands on it, though there be land under a bridge or over a tunnel.
    const RoadFrame frame = frameAt(road, distance);
    const glm::dvec2 row = planOf(frame.rightEdge - frame.leftEdge);
    const double share = glm::dot(planOf(position - frame.leftEdge), row) / std::max(glm::dot(row, row), 1e-9);
    if (offset < 0.0 && share >= 0.0 && share <= 1.0) {
        object.position.y =
            static_cast<float>(glm::mix(frame.leftEdge.y, frame.rightEdge.y, share) - model.sole * object.scale.y);
    } else {
        stand(object, model, rim.y);
    }
    return object;
}

SceneryObject ObjectPlacer::across(const ObjectModel& model, double distance, std::array<double, 2> offsets,
                                   double scale) const {
    constexpr double kNarrowestShare = 0.1; // Of the model's own span.
    constexpr double kLeastHeadroom = 5.0;  // m over the high edge of a bank.
    constexpr double kMaxStretch = 2.5;     // Of its height. On a higher bridge, the deck carries it.
    const RoadFrame road = frameAt(track_, distance);
    const Vec3 right = outwardAt(track_, distance, kRightSide);
    const double from = glm::dot(rimAt(track_, distance, kLeftSide) - road.centre, right) - offsets[kLeftSide];
    const double to = glm::dot(rimAt(track_, distance, kRightSide) - road.centre, right) + offsets[kRightSide];
    const double headroom = kHeadroomMetres * scale;
    const double level = std::max(road.centre.y, std::max(road.leftEdge.y, road.rightEdge.y) + kLeastHeadroom -
                                                     static_cast<double>(kHeadroomMetres));
    SceneryObject object = {.position = road.centre + right * ((from + to) / 2.0),
                            .yaw = storedYaw(yawToFace({-right.z, 0.0, right.x})),
                            .scale = Vec3(std::max((to - from) / model.span, kNarrowestShare), scale, scale),
                            .solid = model.solid};
    // Where the land is too low for a leg, the whole is drawn down until it reaches.
    const double footing = kUsableFooting * (model.sole - model.bounds.low.y) * scale;
    double stretch = 1.0;
    for (const float x : {model.bounds.low.x, model.bounds.high.x}) {
        const double land = landAt(planOf(pointOnTrack(object, {x, 0.0, 0.0}))).value_or(level);
        const double needed = (level + headroom - land) / (headroom + footing);
        stretch = needed <= kMaxStretch ? std::max(stretch, needed) : stretch;
    }
    object.position.y = static_cast<float>(level + headroom * (1.0 - stretch));
    object.scale.y = static_cast<float>(scale * stretch);
    return object;
}

SceneryObject ObjectPlacer::copyAt(const ObjectLine& line, const ObjectModel& model, double distance) const {
    const double turn = -glm::radians(line.heading);
    SceneryObject object = {.scale = Vec3(line.scale)};
    if (line.anchor == Anchor::Road && model.span > 0.0) {
        const double offset = line.offset + (land_ ? barrierThickness(Barrier::Tyres) : kWallThicknessMetres);
        object = across(model, distance, {offset, offset}, line.scale);
        object.yaw = storedYaw(object.yaw + turn);
    } else if (line.anchor == Anchor::Road) {
        object.yaw = storedYaw(yawToFace(-outwardAt(track_, distance, line.side)) + turn);
        object = beside(object, model, track_, distance, line.side, line.offset);
    } else {
        object.yaw = storedYaw(std::numbers::pi + turn);
        object.position = line.position - track_.origin;
    }
    if (line.anchor == Anchor::Land) {
        const glm::dvec2 point = planOf(object.position);
        const std::optional<double> land = landAt(point);
        stand(object, model, land ? *land : roads_.heightNear(point, kSkyReachMetres).value_or(roads_.lowestHeight()));
    }
    object.solid = line.solid.value_or(model.solid);
    return object;
}

std::vector<SceneryObject> ObjectPlacer::place(const ObjectLine& line, const ObjectModel& model) const {
    const std::size_t count = std::min(copyCountOf(line, track_), kMaxObjects);
    const double every = line.repeat ? line.repeat->every : 0.0;
    const bool runsBack = !track_.closed && line.repeat && line.repeat->to < line.distance;
    const double first = wrapDistance(track_, line.distance);
    std::vector<SceneryObject> copies;
    copies.reserve(count);
    for (std::size_t copy = 0; copy < count; ++copy) {
        copies.push_back(copyAt(line, model, first + (runsBack ? -every : every) * static_cast<double>(copy)));
    }
    return copies;
}

} // namespace camber::trackside
