#include "smoother/mesher/key_rows.hpp"

#include "smoother/mesher/rows.hpp"
#include "smoother/parallel.hpp"

namespace camber::mesher {
namespace {

constexpr float kSidewaysSlackMetres = 0.03F;
constexpr float kUpwardSlackMetres = 0.008F;
constexpr float kMaxTiltCosine = 0.9994F; // 2°

bool liesOnLine(const glm::vec3& point, const glm::vec3& from, const glm::vec3& to, const glm::vec3& up) {
    const glm::vec3 line = to - from;
    const glm::vec3 miss = point - from - glm::dot(point - from, line) / glm::dot(line, line) * line;
    return glm::dot(miss, miss) < kSidewaysSlackMetres * kSidewaysSlackMetres &&
           std::abs(glm::dot(miss, up)) < kUpwardSlackMetres;
}

/// Halves the stretch until straight lines will do for each part.
void markBetween(const Track& track, std::size_t first, std::size_t last, std::vector<std::uint8_t>& isKey) {
    const auto adds = [&](std::size_t row) {
        return isKey[row] != 0 || !liesOnLine(track.left(row), track.left(first), track.left(last), track.up(row)) ||
               !liesOnLine(track.right(row), track.right(first), track.right(last), track.up(row)) ||
               glm::dot(track.up(row), track.up(first)) < kMaxTiltCosine;
    };
    const std::size_t middle = (first + last) / 2;
    bool split = middle > first && adds(middle);
    for (std::size_t row = first + 1; row < last && !split; ++row) {
        split = row != middle && adds(row);
    }
    if (split) {
        isKey[middle] = 1;
        markBetween(track, first, middle, isKey);
        markBetween(track, middle, last, isKey);
    }
}

} // namespace

std::vector<std::uint8_t> findKeyRows(const Track& track, std::span<const std::size_t> stepsThatMayFold,
                                      unsigned threads) {
    std::vector<std::uint8_t> isKey(track.rowCount());
    isKey.back() = 1;
    for (const std::size_t step : stepsThatMayFold) {
        isKey[step] = 1;
        isKey[step + 1] = 1;
    }
    const std::size_t steps = track.stepsPerSpan();
    parallelFor(track.spans.size(), kRowsPerChunk / steps, threads, [&](std::size_t begin, std::size_t end) {
        for (std::size_t span = begin; span < end; ++span) {
            isKey[span * steps] = 1;
            markBetween(track, span * steps, (span + 1) * steps, isKey);
        }
    });
    return isKey;
}

} // namespace camber::mesher
