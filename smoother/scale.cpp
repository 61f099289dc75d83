#include "smoother/scale.hpp"

#include "smoother/mesher/rows.hpp"
#include "smoother/smooth.hpp"
#include "trackformat/layout_edits.hpp"
#include "trackformat/limits.hpp"

#include <fmt/format.h>

#include <cmath>

namespace camber {
namespace {

constexpr int kMaxRounds = 4;
constexpr double kLengthToleranceShare = 1e-6;
/// A long road is measured at a lower level, to spare the memory.
constexpr std::size_t kMaxMeasuredRows = 2'000'000;

double polygonLength(const Layout& layout) {
    double length = 0.0;
    for (std::size_t index = layout.closed ? 0 : 1; index < layout.corners.size(); ++index) {
        const Corner& before = index == 0 ? layout.corners.back() : layout.corners[index - 1];
        length += glm::distance(before.position, layout.corners[index].position);
    }
    return length;
}

} // namespace

double distanceToCorner(const Layout& layout, std::size_t corner) {
    std::vector<Warning> ignored;
    const mesher::KeptCorners corners(layout, ignored);
    int level = std::clamp(layout.level.value_or(kDefaultLevel), 0, kMaxLevel);
    while (level > 0 && corners.spanCount() << static_cast<unsigned>(level) > kMaxMeasuredRows) {
        --level;
    }
    const Buffer<mesher::Row> rows =
        mesher::placeRows(mesher::RoadCurve(corners, boundsOf(layout).middle(), ignored), level, 0);
    double length = 0.0;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        if (corners.indices()[(row - 1) >> static_cast<unsigned>(level)] >= corner) {
            break;
        }
        length += glm::distance(rows[row - 1].centre, rows[row].centre);
    }
    return length;
}

double roadLength(const Layout& layout) {
    return distanceToCorner(layout, layout.corners.size());
}

Layout scaledToLength(Layout layout, double metres) {
    if (!(metres > 0.0 && std::isfinite(metres))) {
        throw Error(fmt::format("a road cannot be {} m long; give a length above zero", metres));
    }
    // The layout may be in any unit, and so far too small or too large to smooth as it is.
    const double polygon = polygonLength(layout);
    scaleLayout(layout, polygon > 0.0 ? metres / polygon : 1.0);
    // Which corners count as double clicks depends on the scale, so once is not always enough.
    for (int round = 0; round < kMaxRounds; ++round) {
        const double factor = metres / roadLength(layout);
        if (std::abs(factor - 1.0) < kLengthToleranceShare) {
            break;
        }
        scaleLayout(layout, factor);
    }
    return layout;
}

} // namespace camber
