#include "trackformat/data/slips.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace camber::data {
namespace {

constexpr double kSuspectSlopeDegrees = 30.0;
constexpr double kSuspectHeightOverDepth = 2.0;
constexpr std::string_view kUpCure =
    "if the columns are east, north, height, add the line 'up: z', and if not, 'up: y'";

} // namespace

void refuseSpreadsheetError(std::string_view comment) {
    for (const std::string_view error : {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}) {
        if (comment.starts_with(error)) {
            throw Error(fmt::format("a cell holds the spreadsheet error {}; mend its formula", error));
        }
    }
}

bool firstColumnCounts(const std::vector<Corner>& corners) {
    if (corners.size() < 3 || (corners[0].position.x != 0.0 && corners[0].position.x != 1.0)) {
        return false;
    }
    for (std::size_t index = 1; index < corners.size(); ++index) {
        if (corners[index].position.x != corners[index - 1].position.x + 1.0) {
            return false;
        }
    }
    return true;
}

void doubtUpAxis(const Layout& layout, const std::string& file, std::vector<Warning>& warnings) {
    const std::vector<Corner>& corners = layout.corners;
    if (layout.closed) {
        const glm::dvec3 size = boundsOf(layout).size();
        if (corners.size() >= 3 && size.y > kSuspectHeightOverDepth * size.z) {
            throw Error(fmt::format("the track is {:g} m tall but only {:g} m deep, so z is probably its height; {}",
                                    size.y, size.z, kUpCure),
                        {file, corners[0].line});
        }
        return;
    }
    for (std::size_t index = 1; index < corners.size(); ++index) {
        const glm::dvec3 chord = corners[index].position - corners[index - 1].position;
        const double slope = glm::degrees(std::atan2(std::abs(chord.y), std::hypot(chord.x, chord.z)));
        if (slope > kSuspectSlopeDegrees) {
            warnings.push_back(makeWarning("steep-without-up",
                                           fmt::format("the road slopes {:.0f}° to corner {}", slope, index + 1),
                                           std::string(kUpCure), {file, corners[index].line, index}));
            return;
        }
    }
}

} // namespace camber::data
