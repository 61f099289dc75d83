#include "trackformat/exports/row_geometry.hpp"
#include "trackformat/exports/writers.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

namespace camber {
namespace {

/// 1/m, in the road's own plane; positive turns left. An open end has none.
double curvatureAt(const Track& track, std::size_t row) {
    const std::size_t steps = track.stepCount();
    if (!track.closed && (row == 0 || row == steps)) {
        return 0.0;
    }
    const std::size_t before = (row + steps - 1) % steps;
    const std::size_t after = row % steps;
    const glm::dvec3 from = forwardAt(track, before);
    const glm::dvec3 to = forwardAt(track, after);
    const double length =
        track.distances[before + 1] - track.distances[before] + track.distances[after + 1] - track.distances[after];
    return 2.0 * std::atan2(glm::dot(glm::cross(from, to), glm::dvec3(track.up(row))), glm::dot(from, to)) / length;
}

/// Degrees by which the left edge is raised, up to 90. The up vector tells whether the road is upside down.
double bankAt(const Track& track, std::size_t row) {
    const glm::dvec3 left = glm::cross(track.up(row), forwardAt(track, row));
    return glm::degrees(std::atan2(left.y, std::hypot(left.x, left.z)));
}

} // namespace

std::string formatCentreLineCsv(const Track& track) {
    std::string text = "distance_m,x_m,y_m,z_m,up_x,up_y,up_z,width_m,curvature_per_m,bank_deg,surface\n";
    for (std::size_t row = 0; row < track.rowCount(); ++row) {
        const glm::dvec3 position = track.origin + glm::dvec3(track.centre(row));
        const glm::vec3& up = track.up(row);
        const Span& span = track.spanOfStep(row < track.stepCount() ? row : (track.closed ? 0 : row - 1));
        fmt::format_to(std::back_inserter(text),
                       "{:.4f},{:.4f},{:.4f},{:.4f},{:.6f},{:.6f},{:.6f},{:.3f},{:.7f},{:.3f},{}\n",
                       track.distances[row], position.x, position.y, position.z, up.x, up.y, up.z, widthAt(track, row),
                       curvatureAt(track, row), bankAt(track, row), span.gap ? "gap" : nameOf(span.surface));
    }
    return text;
}

} // namespace camber
