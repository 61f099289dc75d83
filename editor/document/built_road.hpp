#pragma once

#include "editor/document/elevation_source.hpp"
#include "editor/document/geometry.hpp"
#include "editor/document/land_map.hpp"
#include "smoother/smooth.hpp"

#include <memory>

namespace camber::editor {

/// A place on the centre line.
struct RoadPoint {
    glm::dvec3 position = {0.0, 0.0, 0.0}; ///< m, in the layout's coordinates.
    std::size_t corner = 0;                ///< Where its span starts; an index into Layout::corners.
    double fraction = 0.0;                 ///< How far along that span, from 0 to 1.
};

/// A layout's smoothed road, or the reason why it has none. Cheap to copy, and safe to share between threads.
class BuiltRoad {
public:
    BuiltRoad() = default;
    BuiltRoad(const Layout& layout, const SmoothOptions& options);

    /// With no more rows and trim than can be rebuilt for every frame of a drag, and no land.
    [[nodiscard]] static BuiltRoad quick(const Layout& layout);
    /// As the smoother would make it. If its land cannot be made, it stands in the sky, and landError() says why.
    [[nodiscard]] static BuiltRoad full(Layout layout, ElevationSource& source, unsigned threads = 0);

    [[nodiscard]] bool exists() const { return smoothed_ != nullptr; }
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    [[nodiscard]] std::shared_ptr<const Track> sharedTrack() const;
    /// Null unless this is a full road, on land.
    [[nodiscard]] const std::shared_ptr<const LandMap>& land() const { return land_; }
    [[nodiscard]] const std::optional<Error>& landError() const { return landError_; }

    // The rest is for a road that exists.
    [[nodiscard]] const SmoothedRoad& smoothed() const { return *smoothed_; }
    [[nodiscard]] const Track& track() const { return smoothed_->track; }
    [[nodiscard]] glm::dvec3 placed(const glm::vec3& vertex) const { return track().origin + glm::dvec3(vertex); }
    [[nodiscard]] glm::dvec3 centre(std::size_t row) const { return placed(track().centre(row)); }
    [[nodiscard]] Bounds bounds() const; ///< Of the centre line.

    /// A corner that was skipped as a double click has the row of the one before it.
    [[nodiscard]] std::size_t rowOf(std::size_t corner) const;
    [[nodiscard]] double distanceOf(std::size_t corner) const { return track().distances[rowOf(corner)]; }
    [[nodiscard]] std::size_t cornerNearest(double distance) const;
    [[nodiscard]] RoadPoint pointAt(double distance) const;

private:
    std::shared_ptr<const SmoothedRoad> smoothed_;
    std::optional<Error> error_;
    std::shared_ptr<const LandMap> land_;
    std::optional<Error> landError_;
};

} // namespace camber::editor
