#include "tests/smoother/fit/recordings.hpp"

#include "smoother/smooth.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/road_faults.hpp"
#include "tests/support/sandbox.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <random>

namespace camber::test {

const Track& testCircuit() {
    static const Track track = smooth(layoutFrom("up: z\nlevel: 6\n0 0 0\n420 0 0 radius=30\n420 130 4 radius=40\n"
                                                 "290 110 8 radius=60\n200 210 12 radius=45\n-160 190 8 radius=25\n"
                                                 "-160 0 0 radius=50\n"))
                                   .track;
    return track;
}

glm::dvec3 centreAlong(const Track& track, double distance) {
    distance = std::fmod(distance, track.length());
    const std::size_t row = std::ranges::upper_bound(track.distances, distance) - track.distances.begin() - 1;
    const double share = (distance - track.distances[row]) / (track.distances[row + 1] - track.distances[row]);
    return glm::mix(centreAt(track, row), centreAt(track, row + 1), share);
}

std::vector<SourcePoint> record(const Recording& recording) {
    std::mt19937 random(recording.seed);
    std::normal_distribution<double> error;
    std::vector<SourcePoint> points;
    for (int i = 0; i * recording.step < recording.laps * testCircuit().length(); ++i) {
        glm::dvec3 position = centreAlong(testCircuit(), i * recording.step);
        position += recording.jitter * glm::dvec3{error(random), error(random), error(random)};
        position.y = recording.jitter > 0.0 ? std::round(position.y) : position.y;
        points.push_back({position});
    }
    return points;
}

std::string asCsv(std::span<const SourcePoint> points) {
    std::string text = "east,north,height\n";
    for (const SourcePoint& point : points) {
        text += fmt::format("{},{},{}\n", point.position.x, -point.position.z, point.position.y);
    }
    return text;
}

ImportedLayout importCase(std::string_view name, const ImportOptions& options) {
    return importLayout(sourcePath("tests/smoother/fit/cases") / name, options);
}

Track bareRoadOf(const Layout& layout) {
    return smooth(layout, {.roadOnly = true}).track;
}

double furthestFrom(const Track& track, std::span<const SourcePoint> points) {
    std::vector<glm::dvec2> line;
    for (std::size_t row = 0; row < track.rowCount(); ++row) {
        line.emplace_back(centreAt(track, row).x, centreAt(track, row).z);
    }
    double furthest = 0.0;
    for (const SourcePoint& point : points) {
        double nearest = HUGE_VAL;
        for (std::size_t row = 0; row + 1 < line.size() && nearest > furthest; ++row) {
            const glm::dvec2 way = glm::dvec2(point.position.x, point.position.z) - line[row];
            const glm::dvec2 step = line[row + 1] - line[row];
            nearest = std::min(
                nearest, glm::length(way - std::clamp(glm::dot(way, step) / glm::dot(step, step), 0.0, 1.0) * step));
        }
        furthest = std::max(furthest, nearest);
    }
    return furthest;
}

} // namespace camber::test
