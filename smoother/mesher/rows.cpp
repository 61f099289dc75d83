#include "smoother/mesher/rows.hpp"

#include "smoother/mesher/row_spacing.hpp"
#include "smoother/parallel.hpp"
#include "trackformat/row_geometry.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace camber::mesher {
namespace {

constexpr double kMaxTwistRadians = std::numbers::pi / 2.0 - 1e-9;
constexpr int kLastCoarseLevel = 2;
constexpr float kMaxOffCourseCosine = 0.26F; // 75°

Row rowAt(const SpanShape& span, const CurvePlace& place) {
    const glm::dvec3 velocity = place.piece->velocity(place.u);
    const glm::dvec3 acceleration = place.piece->acceleration(place.u);
    const double perMetre = 1.0 / glm::length(velocity);
    const glm::dvec3 tangent = velocity * perMetre;
    const double sharePerMetre = place.piece->length / span.length * perMetre;
    return {place.piece->position(place.u),
            tangent,
            (acceleration - glm::dot(acceleration, tangent) * tangent) * (perMetre * perMetre),
            glm::vec3(0.0F),
            static_cast<float>(span.width.at(place.share) / 2.0),
            static_cast<float>(span.bank.at(place.share)),
            static_cast<float>(-span.bank.slopeAt(place.share) * sharePerMetre)};
}

Row lastRowOf(const SpanShape& span) {
    return rowAt(span, {&span.pieces.back(), 1.0, 1.0});
}

void placeSpan(const RoadCurve& curve, std::size_t k, RowSpacing& spacing, std::span<Row> rows) {
    const KeptCorners& corners = curve.corners();
    const SpanShape span = curve.span(k);
    if (!(std::abs(span.bank.change) < kMaxTwistRadians * static_cast<double>(rows.size()))) {
        throw twistError(corners, k);
    }
    if (!spacing.measure(span)) {
        throw reversalError(corners, k);
    }
    const double stride = 1.0 / static_cast<double>(rows.size());
    for (std::size_t step = 0; step < rows.size(); ++step) {
        rows[step] = rowAt(span, spacing.advanceTo(static_cast<double>(step) * stride));
    }
    for (std::size_t step = 0; step < rows.size() && std::abs(span.bank.change) >= kMaxTwistRadians; ++step) {
        const double next = step + 1 < rows.size() ? rows[step + 1].bank : span.bank.at(1.0);
        if (std::abs(next - rows[step].bank) >= kMaxTwistRadians) {
            throw twistError(corners, k);
        }
    }
    // A lip is the last row of its ramp, not the first of the gap.
    if (corners.span(k).gap && (k > 0 || corners.layout().closed) && !corners.span(corners.before(k)).gap) {
        rows[0] = lastRowOf(curve.span(corners.before(k)));
    }
}

/// Makes a row the joint between two straight steps.
void mitre(Row& row, const glm::vec3& in, const glm::vec3& out, bool widen) {
    row.tangent = glm::normalize(in + out);
    row.twist = 0.0F;
    if (widen) {
        row.halfWidth /= mitreNarrowing(in, out);
    }
}

/// At level 0 every row is a joint. At other low levels, so is one whose steps are too few to follow the curve.
void mitreCoarseRows(const KeptCorners& corners, int level, std::span<Row> rows) {
    const std::size_t steps = rows.size() - 1;
    const bool closed = corners.layout().closed;
    const auto isRoad = [&](std::size_t step) { return step < steps && !corners.span(step >> level).gap; };
    const auto directionOf = [&](std::size_t step) {
        return glm::normalize(rows[step + 1].centre - rows[step].centre);
    };
    for (std::size_t row = 0; row <= steps; ++row) {
        const std::size_t before = row > 0 ? row - 1 : (closed ? steps - 1 : steps);
        const std::size_t after = closed ? row % steps : row;
        if (!isRoad(before) && !isRoad(after)) {
            continue;
        }
        const glm::vec3 in = directionOf(isRoad(before) ? before : after);
        const glm::vec3 out = directionOf(isRoad(after) ? after : before);
        const glm::vec3& tangent = rows[row].tangent;
        const bool offCourse = std::min(glm::dot(tangent, in), glm::dot(tangent, out)) < kMaxOffCourseCosine;
        if ((level == 0 || offCourse) && glm::length(in + out) > 0.0F) {
            mitre(rows[row], in, out, level == 0);
        }
    }
}

} // namespace

Buffer<Row> placeRows(const RoadCurve& curve, int level, unsigned threads) {
    const KeptCorners& corners = curve.corners();
    const std::size_t steps = std::size_t{1} << static_cast<unsigned>(level);
    Buffer<Row> rows(corners.spanCount() * steps + 1);
    parallelFor(corners.spanCount(), kRowsPerChunk / std::max<std::size_t>(steps, 8), threads,
                [&](std::size_t begin, std::size_t end) {
                    RowSpacing spacing;
                    for (std::size_t k = begin; k < end; ++k) {
                        placeSpan(curve, k, spacing, {&rows[k * steps], steps});
                    }
                });
    const bool closed = corners.layout().closed;
    rows.back() = closed ? rows.front() : lastRowOf(curve.span(corners.spanCount() - 1));
    if (level <= kLastCoarseLevel) {
        mitreCoarseRows(corners, level, rows);
    }
    return rows;
}

Error twistError(const KeptCorners& corners, std::size_t k) {
    return Error(fmt::format("the road twists by 90° or more in one step after corner {}; raise --level, or spread the "
                             "change of bank or slope over more corners",
                             corners.number(k)),
                 corners.place(k));
}

} // namespace camber::mesher
