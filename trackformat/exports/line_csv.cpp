#include "trackformat/exports/losses.hpp"
#include "trackformat/exports/writers.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace camber {

std::string formatTrackWidthsCsv(const Track& track) {
    std::string text = "# x_m,y_m,w_tr_right_m,w_tr_left_m\n";
    for (std::size_t row = 0; row < (track.closed ? track.stepCount() : track.rowCount()); ++row) {
        const auto widthInPlan = [&](const glm::vec3& edge) {
            return glm::length(glm::vec2(edge.x - track.centre(row).x, edge.z - track.centre(row).z));
        };
        const glm::dvec3 position = track.origin + glm::dvec3(track.centre(row));
        fmt::format_to(std::back_inserter(text), "{:.4f},{:.4f},{:.3f},{:.3f}\n", position.x, 0.0 - position.z,
                       widthInPlan(track.right(row)), widthInPlan(track.left(row)));
    }
    return text;
}

std::vector<Warning> lossesInTrackWidths(const Track& track) {
    constexpr float kLevelWithinMetres = 0.1F;
    const auto isRaised = [&track](const glm::vec3& point) {
        return std::abs(point.y - track.centre(0).y) > kLevelWithinMetres;
    };
    std::vector<Warning> warnings;
    warnOfLossIf(warnings, std::ranges::any_of(track.road.positions, isRaised),
                 "these columns are flat, so heights and banking are left out", "use --to csv if you need them");
    warnOfLossIf(warnings, std::ranges::any_of(track.spans, &Span::gap),
                 "these columns have no gaps, so those are road");
    warnOfLossIf(warnings, !track.branches.empty(), "these columns hold one road, so the branches are left out");
    return warnings;
}

std::string formatRacingLineCsv(const Track& track, const DrivingLine& line) {
    std::string text = "distance_m,x_m,y_m,z_m,speed_m_s\n";
    const auto addRow = [&](const LinePoint& point, double distance) {
        const glm::dvec3 position = track.origin + glm::dvec3(point.mark.position);
        fmt::format_to(std::back_inserter(text), "{:.4f},{:.4f},{:.4f},{:.4f},{:.3f}\n", distance, position.x,
                       position.y, position.z, point.speed);
    };
    for (const LinePoint& point : line.points) {
        addRow(point, point.distance);
    }
    if (line.closed) {
        addRow(line.points.front(), line.length);
    }
    return text;
}

} // namespace camber
