// Gradient noise (Perlin, 2002), summed over octaves.

#include "smoother/land/relief.hpp"

#include "trackformat/textures/noise.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace camber::land {
namespace {

constexpr double kHillSpacingMetres = 330.0;
constexpr double kRangeSpacingMetres = 1900.0;
constexpr int kOctaves = 4;
/// Keeps a cell's number in an int, however far from zero the layout is.
constexpr double kCellsBeforeRepeat = 1'048'576.0;

/// From about -1 to 1, with a feature in each unit.
double gradientNoise(const glm::dvec2& point, std::uint32_t seed) {
    const glm::dvec2 within = glm::fract(point);
    const glm::ivec2 cell = glm::mod(glm::floor(point), kCellsBeforeRepeat) + 0.5;
    const auto fromCorner = [&](int east, int south) {
        const glm::ivec2 corner = (cell + glm::ivec2(east, south)) % static_cast<int>(kCellsBeforeRepeat);
        const glm::dvec2 gradient = {whiteNoise(corner.x, corner.y, seed), whiteNoise(corner.x, corner.y, ~seed)};
        return glm::dot(4.0 * gradient - 2.0, within - glm::dvec2(east, south));
    };
    const glm::dvec2 eased = within * within * within * (within * (6.0 * within - 15.0) + 10.0);
    return glm::mix(glm::mix(fromCorner(0, 0), fromCorner(1, 0), eased.x),
                    glm::mix(fromCorner(0, 1), fromCorner(1, 1), eased.x), eased.y);
}

/// About twice as fine, and turned, so that the grids of two octaves never line up.
glm::dvec2 inNextOctave(const glm::dvec2& point) {
    return {1.7 * point.x - 1.2 * point.y + 0.37, 1.2 * point.x + 1.7 * point.y + 0.71};
}

} // namespace

double rollingHillsAt(const glm::dvec2& point, std::uint32_t seed) {
    constexpr double kFalloff = 0.36;
    constexpr double kLift = 0.2; // More hills than hollows, since a driver sees only the hills.
    double sum = kLift;
    double strength = 1.0;
    glm::dvec2 at = point / kHillSpacingMetres;
    for (int octave = 0; octave < kOctaves; ++octave, strength *= kFalloff) {
        at = octave == 0 ? at + 0.5 : inNextOctave(at);
        sum += strength * gradientNoise(at, seed);
    }
    return sum;
}

double mountainsAt(const glm::dvec2& point, std::uint32_t seed) {
    constexpr double kFalloff = 0.45;
    constexpr double kRidgeRounding = 0.02;
    double sum = 0.0;
    double strength = 1.0 - kFalloff;
    glm::dvec2 at = point / kRangeSpacingMetres;
    for (int octave = 0; octave < kOctaves; ++octave, at = inNextOctave(at)) {
        const double noise = gradientNoise(at + 0.3, seed + 1);
        const double ridge = std::max(1.0 - 1.4 * std::sqrt(noise * noise + kRidgeRounding), 0.0);
        sum += strength * ridge;
        strength *= kFalloff * (0.5 + ridge); // Peaks are rough, and valleys smooth.
    }
    return 1.6 * sum * sum;
}

double mesasAt(const glm::dvec2& point, double room, std::uint32_t seed) {
    constexpr double kMesaSpacingMetres = 1100.0;
    const glm::dvec2 at = point / kMesaSpacingMetres + 0.3;
    const double noise = gradientNoise(at, seed + 2) + 0.3 * gradientNoise(inNextOctave(at), seed + 2);
    const double inside = std::min(noise, 0.6) - 0.7 * (1.0 - room);
    // A skirt of scree, and then the cliff.
    return 0.3 * glm::smoothstep(-0.1, 0.22, inside) + 0.7 * glm::smoothstep(0.18, 0.22, inside);
}

} // namespace camber::land
