#include "trackformat/imports/geographic.hpp"

#include "trackformat/error.hpp"

#include <GeographicLib/LocalCartesian.hpp>
#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// A receiver that has no fix yet reports latitude 0, longitude 0.
void dropPointsWithoutFix(std::vector<SourcePoint>& points) {
    constexpr double kClearOfZeroDegrees = 1.0; // A made-up track may really lie round that place.
    const auto hasFixElsewhere = [](const SourcePoint& point) {
        return std::abs(point.position.x) > kClearOfZeroDegrees || std::abs(point.position.z) > kClearOfZeroDegrees;
    };
    if (std::ranges::any_of(points, hasFixElsewhere)) {
        std::erase_if(points, [](const SourcePoint& point) { return point.position.x == 0 && point.position.z == 0; });
    }
}

void projectOnto(const GeographicLib::LocalCartesian& plane, glm::dvec3& position) {
    glm::dvec3 local;
    plane.Forward(-position.z, position.x, 0.0, local.x, local.y, local.z);
    // Keeping the true distance from the origin stops the far side of the globe from folding onto the near.
    const double flat = glm::length(glm::dvec2(local));
    const double stretch = flat > 0.0 ? glm::length(local) / flat : 1.0;
    position.x = local.x * stretch;
    position.z = -local.y * stretch;
}

} // namespace

SourcePoint pointInDegrees(double latitude, double longitude, double height, int line) {
    if (!(std::abs(latitude) <= 90.0)) {
        throw Error(fmt::format("latitude {} is outside -90 to 90; give decimal degrees, and check that latitude and "
                                "longitude are not swapped",
                                latitude),
                    {.line = line});
    }
    if (!(std::abs(longitude) <= kMaxLongitudeDegrees)) {
        throw Error(fmt::format("longitude {} is outside -180 to 180; give decimal degrees", longitude),
                    {.line = line});
    }
    return {.position = {longitude, height, -latitude}, .line = line};
}

glm::dvec2 metresBetween(const glm::dvec3& from, const glm::dvec3& to) {
    const glm::dvec2 degrees = {std::remainder(to.x - from.x, 360.0) * std::cos(glm::radians(from.z)), to.z - from.z};
    return GeographicLib::Constants::WGS84_a() * glm::radians(degrees);
}

void projectToMetres(std::vector<SourcePath>& paths) {
    for (SourcePath& path : paths) {
        dropPointsWithoutFix(path.points);
        if (path.points.empty()) {
            continue;
        }
        path.origin = {path.points.front().position.x, -path.points.front().position.z};
        const GeographicLib::LocalCartesian plane(path.origin->y, path.origin->x);
        for (SourcePoint& point : path.points) {
            projectOnto(plane, point.position);
        }
        for (TimingLine& line : path.sectorLines) {
            projectOnto(plane, line.position);
        }
        if (path.startLine) {
            projectOnto(plane, path.startLine->position);
        }
    }
}

std::vector<SourcePoint> pointsAbout(const SourcePath& path, const glm::dvec2& origin) {
    const GeographicLib::LocalCartesian from(path.origin.value().y, path.origin.value().x);
    const GeographicLib::LocalCartesian to(origin.y, origin.x);
    std::vector<SourcePoint> points = path.points;
    for (SourcePoint& point : points) {
        glm::dvec3 place;
        glm::dvec3 local;
        from.Reverse(point.position.x, -point.position.z, 0.0, place.y, place.x, place.z);
        to.Forward(place.y, place.x, 0.0, local.x, local.y, local.z);
        point.position.x = local.x;
        point.position.z = -local.y;
    }
    return points;
}

void unprojectWebMercator(std::vector<SourcePath>& paths) {
    const double radius = GeographicLib::Constants::WGS84_a();
    for (SourcePath& path : paths) {
        for (SourcePoint& point : path.points) {
            point.position.x = glm::degrees(point.position.x / radius);
            point.position.z = glm::degrees(std::atan(std::sinh(point.position.z / radius)));
        }
    }
}

} // namespace camber
