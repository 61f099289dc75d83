// Judges a finished trackside from its triangles alone, with none of the code that placed it.
#pragma once

#include "trackformat/track.hpp"

#include <optional>
#include <string>
#include <vector>

namespace camber::test {

/// The heights of a mesh's triangles over and under a point.
[[nodiscard]] std::vector<double> heightsOf(const Mesh& mesh, double x, double z);

/// One line for each barrier or automatic object that is within a car's height of a road, and for each such object
/// that stands in a run-off or in the air.
[[nodiscard]] std::vector<std::string> tracksideFaults(const Track& track);

} // namespace camber::test
