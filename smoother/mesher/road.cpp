#include "smoother/mesher/road.hpp"

#include "smoother/mesher/frames.hpp"
#include "smoother/mesher/hairpins.hpp"
#include "smoother/mesher/triangles.hpp"

#include <fmt/format.h>

namespace camber::mesher {
namespace {

void sortAndMerge(std::vector<std::size_t>& numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
}

bool leadsAhead(const Track& track, std::size_t step) {
    const glm::dvec3 across = glm::dvec3(track.right(step)) - glm::dvec3(track.left(step));
    const glm::dvec3 ahead = glm::dvec3(track.centre(step + 1)) - glm::dvec3(track.centre(step));
    return glm::dot(glm::cross(across, ahead), glm::dvec3(track.up(step))) > 0.0;
}

/// Faults that no moving of the edges could mend.
void requireMeshable(std::span<const Row> rows, std::size_t step, const KeptCorners& corners, const Track& track) {
    const Row& from = rows[step];
    const Row& to = rows[step + 1];
    const std::size_t span = step >> static_cast<unsigned>(track.level);
    const std::size_t near = corners.nearRow(step, track.level);
    const glm::vec3 motion = to.centre - from.centre;
    const float rounding = 4.0F * std::numeric_limits<float>::epsilon() * glm::length(from.centre);
    if (!(glm::dot(motion, from.tangent) > 0.0F) && !(glm::length(motion) > rounding)) {
        throw Error(fmt::format("near corner {} the rows are too close together to tell apart; lower --level, or widen "
                                "the bend",
                                corners.number(near)),
                    corners.place(near));
    }
    if (track.spans[span].gap) {
        if (!leadsAhead(track, step)) {
            throw Error(fmt::format("the gap after corner {} does not lead ahead of its lip; move the landing in "
                                    "front of the ramp",
                                    corners.number(span)),
                        corners.place(span));
        }
    } else if (glm::dot(parallelTransport(from.right, from.tangent, to.tangent), to.right) <= 1e-6F) {
        throw twistError(corners, span);
    }
}

void warnOfHairpins(std::vector<std::size_t> apexes, const KeptCorners& corners, const Track& track,
                    std::vector<Warning>& warnings) {
    for (std::size_t& apex : apexes) {
        apex = corners.nearRow(apex, track.level);
    }
    sortAndMerge(apexes);
    for (const std::size_t k : apexes) {
        warnings.push_back(
            makeWarning("hairpin",
                        fmt::format("the bend at corner {} is tighter than half the road's width, so its inner "
                                    "edge is cut short",
                                    corners.number(k)),
                        "widen the bend, or narrow the road", corners.place(k)));
    }
}

} // namespace

std::vector<std::size_t> buildRoad(std::span<const Row> rows, const KeptCorners& corners, unsigned threads,
                                   Track& track, std::vector<Warning>& warnings) {
    std::vector<std::size_t> stepsThatMayFold = buildGrid(rows, track, threads);
    for (const std::size_t step : stepsThatMayFold) {
        requireMeshable(rows, step, corners, track);
    }

    std::array<Edge, 2> edges = {Edge(rows, track, kSides[0]), Edge(rows, track, kSides[1])};
    std::vector<std::size_t> apexes;
    for (Edge& edge : edges) {
        std::ranges::copy(unfoldHairpins(edge, stepsThatMayFold), std::back_inserter(apexes));
        for (const std::ptrdiff_t row : edge.movedRows()) {
            for (const std::ptrdiff_t step : {row - 1, row}) {
                if (track.closed || (step >= 0 && step < edge.stepCount())) {
                    stepsThatMayFold.push_back(edge.wrapped(step));
                }
            }
        }
        sortAndMerge(stepsThatMayFold);
    }
    for (const std::ptrdiff_t step : stepsThatMayFold) {
        if (edges[0].folds(step) || edges[1].folds(step) || !leadsAhead(track, step)) {
            const std::size_t near = corners.nearRow(step, track.level);
            throw Error(fmt::format("the road turns too sharply near corner {} to be meshed at level {}; widen the "
                                    "bend, or try another --level",
                                    corners.number(near), track.level),
                        corners.place(near));
        }
    }
    warnOfHairpins(std::move(apexes), corners, track, warnings);

    track.measureRows();
    setTextureCoordinates(track, threads);
    triangulate(track, stepsThatMayFold, threads);
    return stepsThatMayFold;
}

} // namespace camber::mesher
