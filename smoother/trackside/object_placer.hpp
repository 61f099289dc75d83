#pragma once

#include "smoother/trackside/object_model.hpp"
#include "smoother/trackside/road_map.hpp"
#include "trackformat/object_line.hpp"

namespace camber::trackside {

/// m: the land's height at x and z in the track's coordinates, if there is land. It is empty for a road in the sky.
using LandHeight = std::function<std::optional<double>(const glm::dvec2&)>;

/// The run-off's far edge beside a place on one road; the road's own edge where it has none.
[[nodiscard]] Vec3 rimAt(const Track& road, double distance, std::size_t side);

/// Level and of unit length: the way from the road to one of its sides.
[[nodiscard]] Vec3 outwardAt(const Track& road, double distance, std::size_t side);

/// The yaw that turns a model's front this way.
[[nodiscard]] double yawToFace(const Vec3& direction);

/// How many objects a line gives. A row stops at the end of a stage, and after one lap.
[[nodiscard]] std::size_t copyCountOf(const ObjectLine& line, const Track& track);

/// Stands objects on a finished track. Making one takes time in the road's length, and placing a copy does not, so an
/// editor can keep one through a drag.
class ObjectPlacer {
public:
    /// The track must outlive this.
    ObjectPlacer(const Track& track, LandHeight land);

    /// Each copy, up to kMaxObjects, with `model` and `source` left unset.
    [[nodiscard]] std::vector<SceneryObject> place(const ObjectLine& line, const ObjectModel& model) const;

    /// With its near side `offset` metres beyond the run-off of one road. `object` gives its yaw and scale.
    [[nodiscard]] SceneryObject beside(SceneryObject object, const ObjectModel& model, const Track& road,
                                       double distance, std::size_t side, double offset) const;

    /// What spans the lap, facing the drivers, with its legs so many metres beyond the left and right run-offs.
    [[nodiscard]] SceneryObject across(const ObjectModel& model, double distance, std::array<double, 2> offsets,
                                       double scale) const;

    [[nodiscard]] std::optional<double> landAt(const glm::dvec2& point) const;
    [[nodiscard]] const RoadMap& roads() const { return roads_; }

private:
    /// Sets the height so that its front meets the land and no part of its base is in the air. `level` stands in for
    /// the land where there is none.
    void stand(SceneryObject& object, const ObjectModel& model, double level) const;
    [[nodiscard]] SceneryObject copyAt(const ObjectLine& line, const ObjectModel& model, double distance) const;

    const Track& track_;
    LandHeight land_;
    RoadMap roads_;
};

} // namespace camber::trackside
