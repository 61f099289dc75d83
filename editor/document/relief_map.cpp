#include "editor/document/relief_map.hpp"

#include "editor/document/geometry.hpp"
#include "trackformat/sea.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace camber::editor {
namespace {

constexpr float kNoLand = std::numeric_limits<float>::infinity();
/// On a typical slope, contours are at least this far apart.
constexpr double kContourPixels = 16.0;
constexpr double kMinContourMetres = 1.0;
/// Contours that come nearer each other than this fade out, so that a cliff is no blot.
constexpr float kCrowdedContourPixels = 6.0F;
constexpr float kContoursPerIndex = 5.0F;
constexpr float kLevelGradient = 0.002F;
/// A plain lies at a round height, which must not be one wide contour.
constexpr float kContourOffsetMetres = 0.05F;
/// The tints span the road's own climb and this much more, so that they do not change as the plan is moved.
constexpr float kTintReachMetres = 30.0F;
/// The slope that gets half of the full light or shade.
constexpr float kHalfShadeGradient = 0.35F;

/// The land at the middle of each pixel.
class HeightRaster {
public:
    struct Cell {
        float height = kNoLand; ///< m, in the layout's coordinates.
        float lit = 0.0F;       ///< The gradient down toward the north-west.
    };

    HeightRaster(const LandMap& land, const MapFrame& frame)
        : track_(land.track()), metres_(frame.metresPerPixel), size_(frame.size.width(), frame.size.height()),
          first_(glm::dvec2(frame.northWest.x - track_.origin.x, frame.northWest.z - track_.origin.z) + metres_ / 2.0),
          cells_(static_cast<std::size_t>(size_.x) * size_.y) {
        // The road fills the land's openings, which would show while a drag takes it elsewhere.
        for (const glm::uvec3& triangle : track_.road.triangles) {
            fill(track_.road, triangle);
        }
        land.visitTrianglesNear({first_, first_ + metres_ * glm::dvec2(size_)},
                                [this](const glm::uvec3& triangle) { fill(track_.ground, triangle); });
    }

    [[nodiscard]] const Cell& at(int x, int y) const { return cells_[static_cast<std::size_t>(y) * size_.x + x]; }

    /// Metres of rise in a pixel, the steepest way; 0 at the land's end.
    [[nodiscard]] float riseAt(int x, int y) const {
        const float across = at(std::min(x + 1, size_.x - 1), y).height - at(std::max(x - 1, 0), y).height;
        const float down = at(x, std::min(y + 1, size_.y - 1)).height - at(x, std::max(y - 1, 0)).height;
        const float rise = std::sqrt(across * across + down * down) / 2.0F;
        return std::isfinite(rise) ? rise : 0.0F;
    }

private:
    void fill(const Mesh& mesh, const glm::uvec3& triangle) {
        const glm::vec3& a = mesh.positions[triangle.x];
        const glm::vec3& b = mesh.positions[triangle.y];
        const glm::vec3& c = mesh.positions[triangle.z];
        const glm::dvec2 low = glm::max(
            glm::ceil((glm::dvec2(std::min({a.x, b.x, c.x}), std::min({a.z, b.z, c.z})) - first_) / metres_), 0.0);
        const glm::dvec2 high =
            glm::min(glm::floor((glm::dvec2(std::max({a.x, b.x, c.x}), std::max({a.z, b.z, c.z})) - first_) / metres_),
                     glm::dvec2(size_ - 1));
        if (low.x > high.x || low.y > high.y) {
            return;
        }
        const auto litAt = [&mesh](unsigned vertex) {
            const glm::vec3& normal = mesh.normals[vertex];
            return -(normal.x + normal.z) / std::sqrt(2.0F) / std::max(std::abs(normal.y), 0.1F);
        };
        const glm::dvec3 heights = glm::dvec3(a.y, b.y, c.y) + track_.origin.y;
        const glm::dvec3 lights = {litAt(triangle.x), litAt(triangle.y), litAt(triangle.z)};
        const glm::dvec2 corner = first_ + metres_ * low;
        const glm::dvec3 start = weightsOnPlan(mesh, triangle, corner);
        const glm::dvec3 across = weightsOnPlan(mesh, triangle, corner + glm::dvec2(metres_, 0.0)) - start;
        const glm::dvec3 down = weightsOnPlan(mesh, triangle, corner + glm::dvec2(0.0, metres_)) - start;
        const glm::ivec2 from = low;
        const glm::ivec2 to = high;
        for (int y = from.y; y <= to.y; ++y) {
            glm::dvec3 weights = start + static_cast<double>(y - from.y) * down;
            for (int x = from.x; x <= to.x; ++x, weights += across) {
                if (weights.x > -1e-6 && weights.y > -1e-6 && weights.z > -1e-6) {
                    cells_[static_cast<std::size_t>(y) * size_.x + x] = {static_cast<float>(glm::dot(weights, heights)),
                                                                         static_cast<float>(glm::dot(weights, lights))};
                }
            }
        }
    }

    const Track& track_;
    double metres_;
    glm::ivec2 size_;
    glm::dvec2 first_; ///< The middle of the first pixel, in the track's coordinates.
    std::vector<Cell> cells_;
};

double contourIntervalOf(const HeightRaster& raster, const MapFrame& frame) {
    constexpr int kStride = 5;
    std::vector<float> rises;
    for (int y = 0; y < frame.size.height(); y += kStride) {
        for (int x = 0; x < frame.size.width(); x += kStride) {
            if (const float rise = raster.riseAt(x, y); rise > kLevelGradient * frame.metresPerPixel) {
                rises.push_back(rise);
            }
        }
    }
    if (rises.empty()) {
        return 0.0;
    }
    const auto median = rises.begin() + std::ssize(rises) / 2;
    std::ranges::nth_element(rises, median);
    return niceInterval(std::max(*median * kContourPixels * frame.pixelRatio, kMinContourMetres));
}

/// How much of a pixel a contour covers, from 0 to 1. Index contours are darker, and outlast the others on a cliff.
float contourCover(float height, float rise, float interval, float pixelRatio) {
    if (rise <= 0.0F || interval <= 0.0F) {
        return 0.0F;
    }
    const float place = (height + kContourOffsetMetres) / interval;
    const float nearest = std::floor(place + 0.5F);
    const float spacing = interval / rise;
    const float cover = 0.5F * pixelRatio + 0.5F - std::abs(place - nearest) * spacing;
    if (cover <= 0.0F) {
        return 0.0F;
    }
    const bool isIndex = std::fmod(nearest, kContoursPerIndex) == 0.0F;
    const float room = spacing * (isIndex ? kContoursPerIndex : 1.0F) / (kCrowdedContourPixels * pixelRatio);
    return std::min(cover, 1.0F) * (isIndex ? 1.0F : 0.5F) * std::min(room, 1.0F);
}

glm::vec3 channelsOf(const QColor& colour) {
    return {colour.red(), colour.green(), colour.blue()};
}

/// From -1 to 1, and half of that at `half`.
float saturated(float value, float half) {
    return value / (std::abs(value) + half);
}

} // namespace

ReliefMap drawRelief(const LandMap& land, const MapFrame& frame, const ReliefColours& colours) {
    const HeightRaster raster(land, frame);
    ReliefMap map = {QImage(frame.size, QImage::Format_RGB32), contourIntervalOf(raster, frame)};
    map.image.setDevicePixelRatio(frame.pixelRatio);
    map.image.fill(colours.beyond);

    const auto [lowest, highest] = std::ranges::minmax(land.section());
    const float middle = static_cast<float>((lowest + highest) / 2.0);
    const float reach = static_cast<float>((highest - lowest) / 2.0) + kTintReachMetres;
    const glm::vec3 lowland = channelsOf(colours.lowland);
    const glm::vec3 highland = channelsOf(colours.highland);
    const glm::vec3 light = channelsOf(colours.light);
    const glm::vec3 shade = channelsOf(colours.shade);
    const glm::vec3 contour = channelsOf(colours.contour);
    const bool showsSea = mayHaveSea(land.track());
    for (int y = 0; y < map.image.height(); ++y) {
        QRgb* const line = reinterpret_cast<QRgb*>(map.image.scanLine(y));
        for (int x = 0; x < frame.size.width(); ++x) {
            const HeightRaster::Cell& cell = raster.at(x, y);
            if (cell.height == kNoLand) {
                continue;
            }
            const float rise = raster.riseAt(x, y);
            if (showsSea && isAtSeaLevel(cell.height) && rise < kLevelGradient * frame.metresPerPixel) {
                line[x] = colours.sea.rgb();
                continue;
            }
            const float lit = saturated(cell.lit, kHalfShadeGradient);
            glm::vec3 colour = glm::mix(lowland, highland, 0.5F + 0.5F * saturated(cell.height - middle, reach));
            colour = glm::mix(colour, lit > 0.0F ? light : shade, std::abs(lit));
            colour = glm::mix(colour, contour,
                              contourCover(cell.height, rise, static_cast<float>(map.contourMetres),
                                           static_cast<float>(frame.pixelRatio)));
            line[x] = qRgb(static_cast<int>(colour.r), static_cast<int>(colour.g), static_cast<int>(colour.b));
        }
    }
    return map;
}

} // namespace camber::editor
