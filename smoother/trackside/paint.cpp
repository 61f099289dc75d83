#include "smoother/trackside/paint.hpp"

#include "course/centre_line.hpp"
#include "course/grid.hpp"
#include "course/timing.hpp"
#include "smoother/mesher/triangles.hpp"
#include "trackformat/from_above.hpp"
#include "trackformat/limits.hpp"

#include <algorithm>

namespace camber::trackside {
namespace {

using Spots = std::vector<glm::dvec2>;

/// What lies to the left of a line (Sutherland and Hodgman, 1974).
Spots cutToLeftOf(const Spots& outline, const glm::dvec2& from, const glm::dvec2& to) {
    Spots kept;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const glm::dvec2& here = outline[index];
        const glm::dvec2& next = outline[(index + 1) % outline.size()];
        const double hereLeft = crossOf(to - from, here - from);
        const double nextLeft = crossOf(to - from, next - from);
        if (hereLeft >= 0.0) {
            kept.push_back(here);
        }
        if (hereLeft * nextLeft < 0.0) {
            kept.push_back(glm::mix(here, next, hereLeft / (hereLeft - nextLeft)));
        }
    }
    return kept;
}

glm::dvec2 spotOfVertex(const Track& road, std::size_t vertex) {
    const std::size_t row = vertex / road.across;
    const double apart = glm::distance(glm::dvec3(road.road.positions[vertex]), glm::dvec3(road.centre(row)));
    return {vertex < road.vertexAt(row, road.across / 2) ? -apart : apart, road.distances[row]};
}

/// The outline runs counter-clockwise.
void paintTriangle(MeshBuilder& paint, const Track& road, const glm::uvec3& triangle, Spots outline,
                   Material material) {
    const std::array<glm::dvec2, 3> spots = {spotOfVertex(road, triangle.x), spotOfVertex(road, triangle.y),
                                             spotOfVertex(road, triangle.z)};
    const double whole = crossOf(spots[1] - spots[0], spots[2] - spots[0]);
    for (std::size_t corner = 0; corner < 3; ++corner) {
        outline = cutToLeftOf(outline, spots[corner], spots[(corner + 1) % 3]);
    }
    if (whole <= 0.0 || outline.size() < 3) {
        return;
    }
    std::uint32_t first = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        Vec3 position(0.0);
        Vec3 normal(0.0);
        for (int corner = 0; corner < 3; ++corner) {
            const double share =
                crossOf(spots[(corner + 1) % 3] - outline[index], spots[(corner + 2) % 3] - outline[index]) / whole;
            position += share * Vec3(road.road.positions[triangle[corner]]);
            normal += share * Vec3(road.road.normals[triangle[corner]]);
        }
        normal = unitOr(normal, road.road.normals[triangle.x]);
        const std::uint32_t vertex = paint.addVertex(position + kPaintLiftMetres * normal, normal, outline[index]);
        first = index == 0 ? vertex : first;
        if (index >= 2) {
            paint.addTriangle(material, {first, vertex - 1, vertex});
        }
    }
}

/// Paints what lies between the road's first row and its last.
void paintWithinEnds(MeshBuilder& paint, const Track& road, const Spots& outline, Material material) {
    const auto [near, far] = std::ranges::minmax(outline, {}, [](const glm::dvec2& spot) { return spot.y; });
    if (far.y <= 0.0 || near.y >= road.length()) {
        return;
    }
    for (std::size_t step = stepAt(road, std::max(near.y, 0.0));
         step < road.stepCount() && road.distances[step] < far.y; ++step) {
        for (int column = 0; column + 1 < road.across && !road.spanOfStep(step).gap; ++column) {
            const std::optional<std::array<glm::uvec3, 2>> cell =
                mesher::triangulateCell(road.road, road.vertexAt(step, column));
            for (std::size_t half = 0; cell && half < 2; ++half) {
                if ((*cell)[half] != mesher::kSliver) {
                    paintTriangle(paint, road, (*cell)[half], outline, material);
                }
            }
        }
    }
}

void paintChequers(MeshBuilder& paint, const Track& track, double distance) {
    constexpr double kSquareMetres = 0.6;
    constexpr int kRows = 3;
    constexpr int kMaxColumns = 128;
    const RoadFrame road = frameAt(track, distance);
    const double left = glm::distance(road.leftEdge, road.centre);
    const double width = left + glm::distance(road.rightEdge, road.centre);
    const int columns = std::clamp(static_cast<int>(width / kSquareMetres), 4, kMaxColumns);
    const double square = width / columns;
    for (int row = 0; row < kRows; ++row) {
        const double along = distance + square * (row - (kRows - 1) / 2.0);
        for (int column = 0; column < columns; ++column) {
            const bool isWhite = (row + column) % 2 == 0;
            if (isWhite || road.span.surface != Surface::Asphalt) { // Asphalt is dark enough as it is.
                paintStrip(paint, track, {square * column - left, along}, {square * (column + 1) - left, along}, square,
                           isWhite ? Material::Paint : Material::Tarmac);
            }
        }
    }
}

/// A bar before the car's nose, with a short arm down each side.
void paintSlot(MeshBuilder& paint, const Track& track, const RoadPlace& slot) {
    constexpr double kLineMetres = 0.18;
    constexpr double kToBarMetres = 1.85; // The first bar keeps clear of the chequers.
    constexpr double kArmMetres = 1.6;
    constexpr double kHalfWidthMetres = 1.25;
    const double half = slot.offset == 0.0 ? kHalfWidthMetres : std::min(kHalfWidthMetres, std::abs(slot.offset));
    const double bar = slot.distance + kToBarMetres;
    paintStrip(paint, track, {slot.offset - half, bar}, {slot.offset + half, bar}, kLineMetres);
    for (const double side : {-1.0, 1.0}) {
        const double across = slot.offset + side * (half - kLineMetres / 2.0);
        paintStrip(paint, track, {across, bar - kArmMetres}, {across, bar - kLineMetres / 2.0}, kLineMetres);
    }
}

} // namespace

void paintPatch(MeshBuilder& paint, const Track& road, std::span<const glm::dvec2> outline, Material material) {
    if (outline.size() < 3) {
        return;
    }
    Spots spots(outline.begin(), outline.end());
    double area = 0.0;
    double nearest = spots[0].y;
    for (std::size_t index = 1; index < spots.size(); ++index) {
        area += crossOf(spots[index - 1] - spots[0], spots[index] - spots[0]);
        nearest = std::min(nearest, spots[index].y);
    }
    if (area < 0.0) {
        std::ranges::reverse(spots);
    }
    const auto shift = [&spots](double metres) {
        for (glm::dvec2& spot : spots) {
            spot.y += metres;
        }
    };
    if (road.closed) {
        shift(wrapDistance(road, nearest) - nearest);
        paintWithinEnds(paint, road, spots, material);
        shift(-road.length());
    }
    paintWithinEnds(paint, road, spots, material);
}

void paintStrip(MeshBuilder& paint, const Track& road, const glm::dvec2& from, const glm::dvec2& to, double width,
                Material material) {
    if (from != to) {
        const glm::dvec2 along = glm::normalize(to - from);
        const glm::dvec2 aside = width / 2.0 * glm::dvec2(along.y, -along.x);
        paintPatch(paint, road, std::array{from - aside, from + aside, to + aside, to - aside}, material);
    }
}

void paintAcross(MeshBuilder& paint, const Track& road, double distance, double width) {
    paintStrip(paint, road, {-kMaxWidthMetres, distance}, {kMaxWidthMetres, distance}, width);
}

void paintTimingLines(MeshBuilder& paint, const Track& track) {
    constexpr double kSectorLineMetres = 0.3;
    const TimingLines& lines = *track.timing;
    paintChequers(paint, track, lines.start);
    if (!track.closed) {
        paintChequers(paint, track, finishLineOf(track, lines.start));
    }
    if (track.markings == Markings::None) {
        return;
    }
    for (const double line : lines.sectors) {
        paintAcross(paint, track, line, kSectorLineMetres);
    }
    for (int slot = 0; slot < lines.gridSlots; ++slot) {
        paintSlot(paint, track, slotPlace(track, lines.start, slot));
    }
}

} // namespace camber::trackside
