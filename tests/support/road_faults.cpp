#include "tests/support/road_faults.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace camber::test {
namespace {

constexpr double kSmallestHoleSquareMetres = 0.01;

glm::dvec3 faceOf(const Mesh& mesh, std::size_t a, std::size_t b, std::size_t c) {
    const glm::dvec3 corner = mesh.positions[a];
    return glm::cross(glm::dvec3(mesh.positions[b]) - corner, glm::dvec3(mesh.positions[c]) - corner);
}

void checkVertices(const Mesh& mesh, std::vector<std::string>& faults) {
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        if (!std::isfinite(glm::length(mesh.positions[vertex]) + glm::length(mesh.uvs[vertex])) ||
            !(std::abs(glm::length(mesh.normals[vertex]) - 1.0F) < 1e-4F)) {
            faults.push_back(fmt::format("vertex {} has a NaN or a normal that is not of unit length", vertex));
        }
    }
}

/// Each cell's triangles must face its normals and add up to the cell.
void checkCells(const Track& track, std::vector<std::string>& faults) {
    const Mesh& road = track.road;
    const std::uint32_t across = track.across;
    std::vector<unsigned> cornersUsed(road.positions.size());
    for (const glm::uvec3& triangle : road.triangles) {
        const glm::uvec3 rows = triangle / across;
        const glm::uvec3 columns = triangle % across;
        const std::uint32_t row = std::min({rows.x, rows.y, rows.z});
        const std::uint32_t column = std::min({columns.x, columns.y, columns.z});
        for (int corner = 0; corner < 3; ++corner) {
            const glm::dvec3 normal = road.normals[triangle[corner]];
            if (!(glm::dot(faceOf(road, triangle.x, triangle.y, triangle.z), normal) > 0.0)) {
                faults.push_back(fmt::format("a triangle after row {} is folded or has no area", row));
            }
            const std::uint32_t aside = columns[corner] - column;
            cornersUsed[row * across + column] |= 1U << (rows[corner] == row ? aside : 3 - aside);
        }
    }
    for (std::size_t row = 0; row < track.stepCount(); ++row) {
        for (std::size_t first = row * across; first + 1 < (row + 1) * across; ++first) {
            const std::array<std::size_t, 4> ring = {first, first + 1, first + across + 1, first + across};
            for (unsigned corner = 0; corner < 4; ++corner) {
                const bool used = (cornersUsed[first] >> corner & 1U) != 0;
                const double area =
                    glm::length(faceOf(road, ring[(corner + 3) % 4], ring[corner], ring[(corner + 1) % 4])) / 2;
                if (track.spanOfStep(row).gap ? used : !used && area > kSmallestHoleSquareMetres) {
                    faults.push_back(fmt::format("a hole after row {}, or a triangle in a gap", row));
                }
            }
        }
    }
}

} // namespace

std::vector<std::string> roadFaults(const Track& track) {
    std::vector<std::string> faults;
    for (const Mesh* mesh : {&track.road, &track.kerbs, &track.walls, &track.underside}) {
        checkVertices(*mesh, faults);
    }
    checkCells(track, faults);
    for (std::size_t row = 0; row < track.stepCount(); ++row) {
        const glm::dvec3 across = glm::dvec3(track.right(row)) - glm::dvec3(track.left(row));
        const glm::dvec3 ahead = centreAt(track, row + 1) - centreAt(track, row);
        if (!(glm::dot(glm::cross(across, ahead), glm::dvec3(track.up(row))) > 0.0)) {
            faults.push_back(fmt::format("row {} does not run from left to right", row));
        }
    }
    for (int column = 0; column < track.across && track.closed; ++column) {
        const std::size_t last = track.vertexAt(track.stepCount(), column);
        const Mesh& road = track.road;
        if (road.positions[column] != road.positions[last] || road.normals[column] != road.normals[last] ||
            road.uvs[last].y != std::round(road.uvs[last].y)) {
            faults.emplace_back("the lap has a seam");
        }
    }
    return faults;
}

glm::dvec3 centreAt(const Track& track, std::size_t row) {
    return track.origin + glm::dvec3(track.centre(row));
}

double rowLengthAt(const Track& track, std::size_t row) {
    return glm::distance(track.left(row), track.right(row));
}

double bankAt(const Track& track, std::size_t row) {
    const glm::dvec3 leftward = track.left(row) - track.right(row);
    return glm::degrees(std::atan2(glm::normalize(leftward).y, static_cast<double>(track.up(row).y)));
}

double degreesBetween(const glm::dvec3& a, const glm::dvec3& b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

} // namespace camber::test
