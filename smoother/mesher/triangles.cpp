#include "smoother/mesher/triangles.hpp"

#include "smoother/mesher/grid.hpp"
#include "smoother/parallel.hpp"

namespace camber::mesher {
namespace {

constexpr double kMaxSliverSquareMetres = 0.005;

/// The cell's corners, counter-clockwise.
std::array<std::uint32_t, 4> cellCorners(std::size_t first) {
    const std::uint32_t vertex = static_cast<std::uint32_t>(first);
    return {vertex, vertex + 1, vertex + kAcross + 1, vertex + kAcross};
}

/// The triangle that holds a corner of the ring and its two neighbours.
glm::uvec3 triangleAt(const std::array<std::uint32_t, 4>& ring, std::size_t corner) {
    return {ring[corner], ring[(corner + 1) % 4], ring[(corner + 3) % 4]};
}

enum class TriangleKind : std::uint8_t { Sound, Sliver, Folded };

/// Works on the stored floats, since those are what readers will see.
TriangleKind classify(const Mesh& road, const glm::uvec3& triangle) {
    const glm::dvec3 first = road.positions[triangle.x];
    const glm::dvec3 face =
        glm::cross(glm::dvec3(road.positions[triangle.y]) - first, glm::dvec3(road.positions[triangle.z]) - first);
    const double doubleArea = glm::length(face);
    const auto faces = [&](std::uint32_t vertex) {
        return glm::dot(face, glm::dvec3(road.normals[vertex])) > 1e-3 * doubleArea;
    };
    if (faces(triangle.x) && faces(triangle.y) && faces(triangle.z)) {
        return TriangleKind::Sound;
    }
    return doubleArea < 2.0 * kMaxSliverSquareMetres ? TriangleKind::Sliver : TriangleKind::Folded;
}

/// The halves of the road mirror each other, so that a twist raises no ridge on one side only.
std::size_t usualCorner(std::size_t first) {
    return first % kAcross < kMiddleColumn ? 0 : 1;
}

/// Where each span's triangles start, when those of one material stand together.
std::vector<std::size_t> planParts(Track& track) {
    const std::size_t perSpan = track.stepsPerSpan() * kTrianglesPerStep;
    std::vector<std::size_t> firstOfSpan(track.spans.size());
    std::size_t count = 0;
    for (const MaterialProperties& look : kMaterials) {
        const std::size_t first = count;
        for (std::size_t span = 0; span < track.spans.size(); ++span) {
            if (materialOf(track.spans[span].surface) == look.material && !track.spans[span].gap) {
                firstOfSpan[span] = count;
                count += perSpan;
            }
        }
        if (count > first) {
            track.road.parts.push_back({look.material, first, count - first});
        }
    }
    track.road.triangles.resize(count);
    return firstOfSpan;
}

} // namespace

std::optional<std::array<glm::uvec3, 2>> triangulateCell(const Mesh& road, std::size_t first) {
    const std::array<std::uint32_t, 4> ring = cellCorners(first);
    std::optional<std::array<glm::uvec3, 2>> withSliver;
    bool anyFolded = false;
    for (const std::size_t corner : {usualCorner(first), 1 - usualCorner(first)}) {
        const std::array<glm::uvec3, 2> pair = {triangleAt(ring, corner), triangleAt(ring, corner + 2)};
        const TriangleKind near = classify(road, pair[0]);
        const TriangleKind far = classify(road, pair[1]);
        if (near == TriangleKind::Sound && far == TriangleKind::Sound) {
            return pair;
        }
        anyFolded = anyFolded || near == TriangleKind::Folded || far == TriangleKind::Folded;
        const bool keepsOne = near == TriangleKind::Sound || far == TriangleKind::Sound;
        if (keepsOne && near != TriangleKind::Folded && far != TriangleKind::Folded) {
            withSliver = {near == TriangleKind::Sound ? pair[0] : pair[1], kSliver};
        }
    }
    if (!withSliver && !anyFolded) {
        return {{kSliver, kSliver}};
    }
    return withSliver;
}

void triangulate(Track& track, std::span<const std::size_t> stepsThatMayFold, unsigned threads) {
    const std::vector<std::size_t> firstOfSpan = planParts(track);
    const std::size_t steps = track.stepsPerSpan();
    Mesh& road = track.road;
    const auto trianglesOf = [&](std::size_t step) {
        return &road.triangles[firstOfSpan[step >> track.level] + (step & (steps - 1)) * kTrianglesPerStep];
    };
    std::array<glm::uvec3, kTrianglesPerStep> pattern = {};
    for (std::size_t column = 0; column + 1 < kAcross; ++column) {
        pattern[2 * column] = triangleAt(cellCorners(column), usualCorner(column));
        pattern[2 * column + 1] = triangleAt(cellCorners(column), usualCorner(column) + 2);
    }
    parallelFor(track.stepCount(), kRowsPerChunk, threads, [&](std::size_t begin, std::size_t end) {
        for (std::size_t step = begin; step < end; ++step) {
            if (!track.spanOfStep(step).gap) {
                const std::uint32_t first = static_cast<std::uint32_t>(step * kAcross);
                std::ranges::transform(pattern, trianglesOf(step), [first](const glm::uvec3& t) { return t + first; });
            }
        }
    });
    bool anySliver = false;
    for (const std::size_t step : stepsThatMayFold) {
        for (std::size_t column = 0; column + 1 < kAcross && !track.spanOfStep(step).gap; ++column) {
            const std::array<glm::uvec3, 2> pair = triangulateCell(road, step * kAcross + column).value();
            std::ranges::copy(pair, trianglesOf(step) + 2 * column);
            anySliver = anySliver || pair[1] == kSliver;
        }
    }
    if (anySliver) {
        dropSlivers(road);
    }
}

void dropSlivers(Mesh& mesh) {
    std::size_t kept = 0;
    for (MeshPart& part : mesh.parts) {
        const std::size_t first = kept;
        for (const glm::uvec3& triangle : std::span(mesh.triangles).subspan(part.firstTriangle, part.triangleCount)) {
            mesh.triangles[kept] = triangle;
            kept += triangle.x == triangle.y ? 0 : 1;
        }
        part = {part.material, first, kept - first};
    }
    mesh.triangles.resize(kept);
    std::erase_if(mesh.parts, [](const MeshPart& part) { return part.triangleCount == 0; });
}

} // namespace camber::mesher
