#pragma once

#include "trackformat/imports/source_path.hpp"

namespace camber {

/// Some programs count longitude from 0 to 360.
inline constexpr double kMaxLongitudeDegrees = 360.0;

/// A point that is still in degrees: x is its longitude and -z its latitude. Throws Error if either is out of range.
[[nodiscard]] SourcePoint pointInDegrees(double latitude, double longitude, double height, int line);

/// m east and south from one position in degrees to another nearby, to within a hundredth.
[[nodiscard]] glm::dvec2 metresBetween(const glm::dvec3& from, const glm::dvec3& to);

/// Turns each path from degrees on the WGS84 ellipsoid into metres from its own first point. Heights stay as they are.
void projectToMetres(std::vector<SourcePath>& paths);

/// The points of a path that projectToMetres() has turned, in metres from another longitude and latitude nearby.
[[nodiscard]] std::vector<SourcePoint> pointsAbout(const SourcePath& path, const glm::dvec2& origin);

/// Turns paths from the projection of web maps (EPSG:3857), whose metres are true only at the equator, into degrees.
void unprojectWebMercator(std::vector<SourcePath>& paths);

} // namespace camber
