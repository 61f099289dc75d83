#include "smoother/rows.hpp"

#include "smoother/parallel.hpp"
#include "smoother/row_spacing.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace camber {
namespace {

constexpr double kLargestTwistRadians = std::numbers::pi / 2.0 - 1e-9;
constexpr float kLongestMitre = 2.0F;

Row rowAt(const SpanShape& span, const Station& station) {
    const glm::dvec3 velocity = station.piece->velocity(station.u);
    const glm::dvec3 acceleration = station.piece->acceleration(station.u);
    const double perMetre = 1.0 / glm::length(velocity);
    const glm::dvec3 tangent = velocity * perMetre;
    const double sharePerMetre = station.piece->length / span.length * perMetre;
    return {station.piece->position(station.u),
            tangent,
            (acceleration - glm::dot(acceleration, tangent) * tangent) * (perMetre * perMetre),
            glm::vec3(0.0F),
            static_cast<float>(span.width.at(station.share) / 2.0),
            static_cast<float>(span.bank.at(station.share)),
            static_cast<float>(-span.bank.slopeAt(station.share) * sharePerMetre)};
}

Row lastRowOf(const SpanShape& span) {
    return rowAt(span, {&span.pieces.back(), 1.0, 1.0});
}

void placeSpan(const CentreLine& line, std::size_t k, RowSpacing& spacing, std::span<Row> rows) {
    const KeptCorners& corners = line.corners();
    const SpanShape span = line.span(k);
    if (!(std::abs(span.bank.change) < kLargestTwistRadians * static_cast<double>(rows.size()))) {
        throw twistAfter(corners, k);
    }
    if (!spacing.measure(span)) {
        throw reversalAt(corners, k);
    }
    const double stride = 1.0 / static_cast<double>(rows.size());
    for (std::size_t step = 0; step < rows.size(); ++step) {
        rows[step] = rowAt(span, spacing.advanceTo(static_cast<double>(step) * stride));
    }
    for (std::size_t step = 0; step < rows.size() && std::abs(span.bank.change) >= kLargestTwistRadians; ++step) {
        const double next = step + 1 < rows.size() ? rows[step + 1].bank : span.bank.at(1.0);
        if (std::abs(next - rows[step].bank) >= kLargestTwistRadians) {
            throw twistAfter(corners, k);
        }
    }
    // A lip is the last row of its ramp, not the first of the gap.
    if (corners.span(k).gap && (k > 0 || corners.layout().closed) && !corners.span(corners.before(k)).gap) {
        rows[0] = lastRowOf(line.span(corners.before(k)));
    }
}

/// Turns rows at corners into the joints of a polygon.
void mitre(const KeptCorners& corners, std::span<Row> rows) {
    const auto directionOf = [&](std::size_t k) {
        return glm::normalize(glm::dvec3(rows[k + 1].centre) - glm::dvec3(rows[k].centre));
    };
    for (std::size_t k = 0; k < corners.size(); ++k) {
        const bool roadIn = (k > 0 || corners.layout().closed) && !corners.span(corners.before(k)).gap;
        const bool roadOut = k < corners.spanCount() && !corners.span(k).gap;
        if (!roadIn && !roadOut) {
            continue;
        }
        const glm::vec3 in = directionOf(roadIn ? corners.before(k) : k);
        const glm::vec3 out = directionOf(roadOut ? k : corners.before(k));
        Row& row = rows[k];
        row.tangent = glm::normalize(in + out);
        row.twist = 0.0F;
        // Only the sideways part of the turn calls for a wider joint.
        const glm::vec3 side = glm::cross(row.tangent, glm::vec3(0.0F, 1.0F, 0.0F));
        const float sine = glm::dot(out, side) / std::max(glm::length(side), 0.5F);
        row.halfWidth /= std::sqrt(std::max(1.0F - sine * sine, 1.0F / (kLongestMitre * kLongestMitre)));
    }
}

} // namespace

Buffer<Row> placeRows(const CentreLine& line, int level, unsigned threads) {
    const KeptCorners& corners = line.corners();
    const std::size_t steps = std::size_t{1} << static_cast<unsigned>(level);
    Buffer<Row> rows(corners.spanCount() * steps + 1);
    parallelFor(corners.spanCount(), kRowsPerLot / std::max<std::size_t>(steps, 8), threads,
                [&](std::size_t begin, std::size_t end) {
                    RowSpacing spacing;
                    for (std::size_t k = begin; k < end; ++k) {
                        placeSpan(line, k, spacing, {&rows[k * steps], steps});
                    }
                });
    const bool closed = corners.layout().closed;
    rows.back() = closed ? rows.front() : lastRowOf(line.span(corners.spanCount() - 1));
    if (level == 0) {
        mitre(corners, rows);
        rows.back() = closed ? rows.front() : rows.back();
    }
    return rows;
}

Error twistAfter(const KeptCorners& corners, std::size_t k) {
    return Error(fmt::format("the road twists by 90° or more in one step after corner {}; raise --level, or spread the "
                             "change of bank or slope over more corners",
                             corners.number(k)),
                 corners.place(k));
}

} // namespace camber
