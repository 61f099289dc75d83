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
    std::size_t corner = 0;                ///< Where its span starts; an index into its road's corners.
    double fraction = 0.0;                 ///< How far along that span, from 0 to 1.
    std::size_t road = 0;                  ///< Numbered as in roads.hpp.
    double distance = 0.0;                 ///< m along that road.
};

/// A layout's smoothed road, or the reason why it has none. Cheap to copy, and safe to share between threads.
/// It stands for the lap; roadAt() gives one that stands for a branch. A branch that cannot be built is left out.
class BuiltRoad {
public:
    BuiltRoad() = default;
    BuiltRoad(const Layout& layout, const SmoothOptions& options);

    /// With no more rows and trim than can be rebuilt for every frame of a drag, and no land. A track on land gets no
    /// trim and no ready-made pit lane.
    [[nodiscard]] static BuiltRoad quick(const Layout& layout);
    /// The lap alone, at its own level, with no trim and no land.
    [[nodiscard]] static BuiltRoad bareLap(const Layout& layout);
    /// As the smoother would make it. If its land cannot be made, it stands in the sky, and landError() says why.
    [[nodiscard]] static BuiltRoad full(Layout layout, ElevationSource& source, unsigned threads = 0);

    [[nodiscard]] bool exists() const { return smoothed_ != nullptr; }
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    [[nodiscard]] std::shared_ptr<const Track> sharedTrack() const;
    /// Null unless this is a full road, on land.
    [[nodiscard]] const std::shared_ptr<const LandMap>& land() const { return land_; }
    [[nodiscard]] const std::optional<Error>& landError() const { return landError_; }

    /// Numbered as in roads.hpp, with any ready-made pit lane last. One that was left out does not exist.
    [[nodiscard]] BuiltRoad roadAt(std::size_t road) const;
    /// The lap, and those of its branches that exist.
    [[nodiscard]] std::vector<BuiltRoad> roads() const;
    [[nodiscard]] std::size_t number() const { return number_; }

    /// Why branches were left out. Their places are in the layout.
    [[nodiscard]] const std::vector<Error>& branchErrors() const { return branchErrors_; }
    /// What was built of the layout that this was made from, and the way from a place in that back to the layout.
    [[nodiscard]] Layout withoutFailedBranches(Layout layout) const;
    [[nodiscard]] Place placeInLayout(Place place) const;

    // The rest is for a road that exists.
    [[nodiscard]] const SmoothedRoad& smoothed() const { return *smoothed_; }
    [[nodiscard]] const Track& track() const { return smoothed_->track.roadAt(index_); }
    // These two are not for the lap.
    [[nodiscard]] const Branch& builtBranch() const { return smoothed_->track.branches[index_ - 1]; }
    [[nodiscard]] const SmoothedBranch& branch() const { return smoothed_->branches[index_ - 1]; }
    [[nodiscard]] glm::dvec3 placed(const glm::vec3& vertex) const { return track().origin + glm::dvec3(vertex); }
    [[nodiscard]] glm::dvec3 centre(std::size_t row) const { return placed(track().centre(row)); }
    /// Level, and of unit length.
    [[nodiscard]] glm::dvec3 headingAt(std::size_t row) const;
    [[nodiscard]] Bounds bounds() const; ///< Of the centre line.

    /// A corner that was skipped as a double click has the row of the one before it.
    [[nodiscard]] std::size_t rowOf(std::size_t corner) const;
    /// From a corner to the next; none from the end of an open road.
    [[nodiscard]] RowRange rowsFrom(std::size_t corner) const;
    [[nodiscard]] double distanceOf(std::size_t corner) const { return track().distances[rowOf(corner)]; }
    [[nodiscard]] std::size_t cornerNearest(double distance) const;
    [[nodiscard]] RoadPoint pointAt(double distance) const;

private:
    /// Throws Error if the lap cannot be built.
    void build(const Layout& layout, const SmoothOptions& options);
    [[nodiscard]] bool isLeftOut(std::size_t branch) const;
    /// For each span, the corner where it starts.
    [[nodiscard]] const std::vector<std::size_t>& spanCorners() const;

    std::shared_ptr<const SmoothedRoad> smoothed_;
    std::size_t number_ = 0;
    std::size_t index_ = 0; ///< Among the track's roads.
    std::vector<Error> branchErrors_;
    std::optional<Error> error_;
    std::shared_ptr<const LandMap> land_;
    std::optional<Error> landError_;
};

} // namespace camber::editor
