#include "smoother/branches/path.hpp"

#include "smoother/mesher/frames.hpp"
#include "smoother/mesher/row_spacing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace camber::branches {
namespace {

/// The points before and after one that its direction comes from. It stands in itself for one that is missing.
std::pair<std::size_t, std::size_t> neighboursOf(const Path& path, std::size_t index) {
    const bool hasBefore = index > 0;
    const bool hasAfter = index + 1 < path.size();
    const bool isLip = hasBefore && hasAfter && path[index].gap && !path[index - 1].gap;
    const bool isLanding = hasBefore && hasAfter && !path[index].gap && path[index - 1].gap;
    return {hasBefore && !isLanding ? index - 1 : index, hasAfter && !isLip ? index + 1 : index};
}

} // namespace

Path pathAlong(const mesher::RoadCurve& curve) {
    constexpr int kMinStepsInPiece = 2;
    const mesher::KeptCorners& corners = curve.corners();
    mesher::RowSpacing spacing;
    Path path;
    for (std::size_t k = 0; k < corners.spanCount(); ++k) {
        const mesher::SpanShape span = curve.span(k);
        if (!spacing.measure(span)) {
            throw mesher::reversalError(corners, k);
        }
        // The span's first point takes the place of the last one's last.
        const double bank = path.empty() ? span.bank.start : path.back().bank;
        path.resize(path.empty() ? 0 : path.size() - 1);
        const auto add = [&](const Vec3& position, double share, bool isCorner) {
            path.push_back({position, span.width.at(share) / 2.0, bank + span.bank.at(share) - span.bank.start, k,
                            corners.span(k).gap, isCorner});
        };
        double before = 0.0;
        for (const mesher::CurvePiece& piece : span.pieces) {
            const int steps = std::max(kMinStepsInPiece, static_cast<int>(std::ceil(piece.length / kPathStepMetres)));
            for (int step = 0; step < steps; ++step) {
                const double u = static_cast<double>(step) / steps;
                add(piece.position(u), (before + u * piece.length) / span.length, step == 0 && before == 0.0);
            }
            before += piece.length;
        }
        add(span.pieces.back().position(1.0), 1.0, true);
    }
    measure(path);
    return path;
}

void measure(Path& path) {
    path[0].distance = 0.0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        path[index].distance = path[index - 1].distance + glm::distance(path[index - 1].position, path[index].position);
    }
}

Vec3 tangentAt(const Path& path, std::size_t index) {
    const auto [before, after] = neighboursOf(path, index);
    const Vec3 in = path[index].position - path[before].position;
    const Vec3 out = path[after].position - path[index].position;
    // The parabola's through the three, which allows for uneven steps.
    const bool hasBoth = before != index && after != index;
    return unitOr(hasBoth ? in * glm::dot(out, out) + out * glm::dot(in, in) : in + out, {1.0, 0.0, 0.0});
}

std::vector<mesher::Row> rowsAlong(const Path& path) {
    std::vector<Vec3> tangents(path.size());
    for (std::size_t index = 0; index < path.size(); ++index) {
        tangents[index] = tangentAt(path, index);
    }
    std::vector<mesher::Row> rows(path.size());
    for (std::size_t index = 0; index < path.size(); ++index) {
        const auto [before, after] = neighboursOf(path, index);
        const double length = std::max(path[after].distance - path[before].distance, 1e-6);
        const PathPoint& point = path[index];
        const bool isInGap = path[before].gap;
        rows[index] = {point.position,
                       tangents[index],
                       isInGap ? Vec3(0.0) : (tangents[after] - tangents[before]) / length,
                       glm::vec3(0.0F),
                       static_cast<float>(point.halfWidth),
                       static_cast<float>(point.bank),
                       static_cast<float>((path[before].bank - path[after].bank) / length)};
    }
    mesher::orientRows(rows, false, 1);
    return rows;
}

} // namespace camber::branches
