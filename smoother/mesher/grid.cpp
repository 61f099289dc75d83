#include "smoother/mesher/grid.hpp"

#include "smoother/parallel.hpp"

#include <cmath>

namespace camber::mesher {
namespace {

constexpr float kMaxNormalTiltTangent = 0.57735F; // 30°

void placeRowVertices(const Row& row, bool smoothNormals, glm::vec3* positions, glm::vec3* normals) {
    const glm::vec3 up = row.up();
    const float curvature = row.curvature();
    for (int column = 0; column < kAcross; ++column) {
        const float offset = row.halfWidth * (static_cast<float>(column - kMiddleColumn) / kMiddleColumn);
        positions[column] = row.centre + offset * row.right;
        // For each metre of centre line, this column runs `run` metres ahead and rises by `rise`.
        const float run = 1.0F - offset * curvature;
        const float rise = offset * row.twist;
        normals[column] = up;
        if (smoothNormals && rise != 0.0F && std::abs(rise) < kMaxNormalTiltTangent * run) {
            normals[column] = (run * up - rise * row.tangent) * (1.0F / std::sqrt(run * run + rise * rise));
        }
    }
}

/// True if the rows are nearly parallel and both edges move squarely ahead, by far more than floats round off. Each
/// triangle then leans under 20° from its row, and so under 90° from its normals.
bool cannotFold(const Row& from, const Row& to) {
    constexpr float kParallelCosine = 0.95F;
    constexpr float kLean = 0.3F;
    constexpr float kRoundingMargin = 32.0F * std::numeric_limits<float>::epsilon();
    const glm::vec3 step = to.centre - from.centre;
    const glm::vec3 spread = to.halfWidth * to.right - from.halfWidth * from.right;
    const float rounding = kRoundingMargin * (std::abs(from.centre.x) + std::abs(from.centre.y) +
                                              std::abs(from.centre.z) + from.halfWidth);
    bool sound =
        glm::dot(from.tangent, to.tangent) > kParallelCosine && glm::dot(from.right, to.right) > kParallelCosine;
    for (const Row* row : {&from, &to}) {
        const glm::vec3 up = row->up();
        const float ahead = glm::dot(step, row->tangent) - std::abs(glm::dot(spread, row->tangent));
        const float rise = std::abs(glm::dot(step, up)) + std::abs(glm::dot(spread, up));
        const float aside = std::abs(glm::dot(step, row->right)) + std::abs(glm::dot(spread, row->right));
        sound = sound && ahead > rounding && rise < kLean * ahead && aside < ahead;
    }
    return sound;
}

} // namespace

std::vector<std::size_t> buildGrid(std::span<const Row> rows, Track& track, unsigned threads) {
    Mesh& road = track.road;
    road.positions.resize(rows.size() * kAcross);
    road.normals.resize(rows.size() * kAcross);
    std::vector<std::vector<std::size_t>> stepsOfChunk(rows.size() / kRowsPerChunk + 1);
    parallelFor(rows.size(), kRowsPerChunk, threads, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            placeRowVertices(rows[row], track.level > 0, &road.positions[row * kAcross], &road.normals[row * kAcross]);
            if (row + 1 < rows.size() && !cannotFold(rows[row], rows[row + 1])) {
                stepsOfChunk[begin / kRowsPerChunk].push_back(row);
            }
        }
    });
    std::vector<std::size_t> stepsThatMayFold;
    for (const std::vector<std::size_t>& chunk : stepsOfChunk) {
        stepsThatMayFold.insert(stepsThatMayFold.end(), chunk.begin(), chunk.end());
    }
    return stepsThatMayFold;
}

void setTextureCoordinates(Track& track, unsigned threads) {
    const double repeats = track.length() / kTextureRepeatMetres;
    const double perMetre = (track.closed ? std::max(1.0, std::round(repeats)) : repeats) / track.length();
    track.road.uvs.resize(track.road.positions.size());
    parallelFor(track.rowCount(), kRowsPerChunk, threads, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            const float v = static_cast<float>(track.distances[row] * perMetre);
            for (int column = 0; column < kAcross; ++column) {
                track.road.uvs[row * kAcross + column] = {static_cast<float>(column) / (kAcross - 1), v};
            }
        }
    });
}

} // namespace camber::mesher
